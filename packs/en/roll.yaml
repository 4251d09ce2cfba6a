present: present, attendance, in attendance
absent: absent, apologies, excused, on leave
called: roll call of members, quorum call
other: previous meeting, voted, voting, ayes, noes, yeas, nays, witnesses, officials, also
district: for
