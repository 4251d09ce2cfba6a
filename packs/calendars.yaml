# Calendars with months of their own, which apply in any language. `years` years have `days` days, so year Y starts
# (Y * days + shift) // years days after `zero`, a day number as Python's date.toordinal gives it. Each month has its
# length, then its names.
Hijri: # reckoned; the month that was sighted may start a day or two apart, which a printed weekday puts right
  {days: 10631, years: 30, shift: 3, zero: 226661, slack: 2, months: [
    [30, محرم, المحرم, Muharram], [29, صفر, Safar], [30, ربيع الأول, Rabiulawal], [29, ربيع الآخر, ربيع الثاني, Rabiulakhir],
    [30, جمادى الأولى, جمادى الأول, Jamadilawal], [29, جمادى الآخرة, جمادى الثانية, جمادى الآخر, Jamadilakhir],
    [30, رجب, Rajab, Rejab], [29, شعبان, Shaban, Syaaban], [30, رمضان, Ramadan], [29, شوال, Shawwal, Syawal],
    [30, ذو القعدة, ذي القعدة, Zulkaedah], [30, ذو الحجة, ذي الحجة, Zulhijjah]]}
Solar Hijri:
  {days: 12053, years: 33, shift: 21, zero: 226530, slack: 0, months: [
    [31, فروردین], [31, اردیبهشت], [31, خرداد], [31, تیر], [31, مرداد], [31, شهریور],
    [30, مهر], [30, آبان], [30, آذر], [30, دی], [30, بهمن], [30, اسفند]]}
Ethiopian:
  {days: 1461, years: 4, shift: 0, zero: 2431, slack: 0, months: [
    [30, መስከረም], [30, ጥቅምት], [30, ኅዳር, ህዳር], [30, ታኅሣሥ, ታህሳስ], [30, ጥር], [30, የካቲት], [30, መጋቢት], [30, ሚያዝያ],
    [30, ግንቦት], [30, ሰኔ], [30, ሐምሌ], [30, ነሐሴ], [6, ጳጉሜ, ጳጉሜን]]}
