presides: presiding, presided, chaired, called to order
chair_seat: in the chair
secretaries: secretaries
acts_as: as
sitting: sitting, meeting, session, senate, house
takes: >-
  took the chair, takes the chair, assumed the chair, assumes the chair, in the chair, occupied the chair, assumed the
  duties of the chair
resumes: resumed the chair, resumes the chair, returned to the chair
leaves: left the chair, leaves the chair, vacated the chair
plural_titles: senators, deputies, members, messrs.
fillers: by
acting: acting, pro tempore, temporary
portfolio: secretary of state
