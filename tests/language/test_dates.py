import pytest

from diaries_nb.language.dates import dates_in, readings
from diaries_nb.language.numerals import read_number


@pytest.mark.parametrize(
    ("language", "text", "date"),
    [
        ("es", "veintiséis de marzo de dos mil veinticuatro", "2024-03-26"),
        ("ja", "令和五年三月十四日（火曜日）", "2023-03-14"),
        ("ja", "令和元年５月２１日", "2019-05-21"),
        ("zh", "中華民國112年3月14日", "2023-03-14"),
        ("ko", "단기4281년 5월 31일", "1948-05-31"),
        ("th", "วันพุธที่ ๑๔ มิถุนายน พุทธศักราช ๒๕๖๖", "2023-06-14"),
        ("ar", "٢٢ شعبان ١٤٤٤ الموافق ١٤ آذار ٢٠٢٣", "2023-03-14"),
        ("fi", "tiistaina 14. päivänä maaliskuuta 2023", "2023-03-14"),
        ("kk", "2023 жылғы 14 наурыз", "2023-03-14"),
        ("tl", "Marso 14, 2023", "2023-03-14"),
        ("es", "1º de agosto de 2024", "2024-08-01"),
        ("es", "1ro. de Agosto del 2024", "2024-08-01"),
        ("es", "el primero de mayo del año mil novecientos noventa y ocho", "1998-05-01"),
        ("es", "a los 3 días del mes de setiembre de 2.001", "2001-09-03"),
        ("es", "a los treinta y un días del mes de julio de dos mil", "2000-07-31"),
        ("es", "a los dos (02) días del mes de abril de dos mil diecinueve (2019)", "2019-04-02"),
        ("es", "JUNIO 21 DE 1938", "1938-06-21"),
        ("es", "martes l2 de setiernbre de l995", "1995-09-12"),
        ("es", "2O DE OCTUBRE DE 2OO5", "2005-10-20"),
        ("es", "17DE MAYO DE2011", "2011-05-17"),
        ("es", "8 y 9 de agosto de 2018", "2018-08-08"),
        ("es", "SESIÓN 12\n5 de marzo, 2024", "2024-03-05"),
        ("es", "31 de diciembre y 1 de enero de 2024", "2023-12-31"),
        ("es", "JUNIO 13 Y 14 DE 2018", "2018-06-13"),
        ("es", "JULIO 4/5 DE 2008", "2008-07-04"),
        ("es", "16-17 de julio de 2008", "2008-07-16"),
        ("es", "del 19 al 21 de diciembre de 2001", "2001-12-19"),
        ("es", "Núm. 19 - 20 de mayo de 1,999", "1999-05-20"),
        ("es", "4-V-2010", "2010-05-04"),
        ("es", "Fecha: 04.05.10", "2010-05-04"),
        ("es", "05/03/2024", "2024-03-05"),
        ("es", "1o. de agosto de 2024", "2024-08-01"),
        ("pt", "aos vinte e três dias do mês de março de dois mil e dezanove", "2019-03-23"),
        ("pt", "Quinta-feira, 1.º de agosto de 2019", "2019-08-01"),
        ("gl", "vinte e sete de xaneiro de dous mil quince", "2015-01-27"),
        ("ca", "vint-i-dos d’abril del dos mil vint-i-u", "2021-04-22"),
        ("ca", "set de març de mil nou-cents vuitanta-dos", "1982-03-07"),
        ("en", "[Congressional Record Volume 151, Number 99 (Wednesday, July 20, 2005)]", "2005-07-20"),
        ("en", "the 21st day of March, 2024", "2024-03-21"),
        ("en", "03/26/2024", "2024-03-26"),
        ("de", "Wien, Mittwoch, den 3. Jänner 2014", "2014-01-03"),
        ("de", "Mittwoch, 31. März, und Donnerstag, 1. April 2021", "2021-03-31"),
        ("nl+fr", "jeudi 1er février 2022", "2022-02-01"),
        ("pl", "w dniu 22 listopada 2023 r.", "2023-11-22"),
        ("fi", "tiistaina 7. toukokuuta 2019", "2019-05-07"),
        ("hu", "2019. május 7-én", "2019-05-07"),
        ("lt", "2019 m. gegužės 7 d.", "2019-05-07"),
        ("lv", "2019. gada 7. maijā", "2019-05-07"),
        ("eu", "2019ko maiatzaren 7a", "2019-05-07"),
        ("tr", "7 MAYIS 2019 Salı", "2019-05-07"),
        ("el", "Τρίτη 7 Μαΐου 2019", "2019-05-07"),
        ("sr", "7. maja 2019. godine", "2019-05-07"),
        ("he", "(7 במאי 2019)", "2019-05-07"),
        ("ar", "٧ مايو ٢٠١٩", "2019-05-07"),
        ("hi", "७ मई २०१९", "2019-05-07"),
        ("vi", "ngày 7 tháng 5 năm 2019", "2019-05-07"),
        ("zh", "2019 年 5 月 7 日", "2019-05-07"),
        ("zh", "二〇一九年十一月二十一日", "2019-11-21"),
        ("ko", "2019년5월7일(화)", "2019-05-07"),
        ("ko", "2019年5月7日", "2019-05-07"),
    ],
)
def test_dates(language, text, date):
    assert [found.iso for found in dates_in(text, language)] == [date]


@pytest.mark.parametrize(
    "text",
    ["TOMO 12\nMARZO DE 2024", "31 de febrero de 2024", "Ley 11/2020", "artículo 1.2.10", "expediente 12/03/2020/44"],
)
def test_what_is_no_whole_date(text):
    assert not any(found.iso for found in dates_in(text, "es"))


def test_the_weekday_checks_the_date():
    right, wrong = (dates_in(f"Sexta-feira, {day} de março de 2024", "pt")[0] for day in (8, 3))
    assert wrong.wrong_weekday and not right.wrong_weekday


@pytest.mark.parametrize(
    ("name", "dates"),
    [
        ("acta_2024-03-26.pdf", ["2024-03-26"]),
        ("DS-0412-26032024.docx", ["2024-03-26"]),
        ("2024/03/26/tarde.html", ["2024-03-26"]),
        ("2020/01/01/26 de marzo de 2024.pdf", ["2024-03-26"]),
        ("3.4.2024.pdf", ["2024-04-03", "2024-03-04"]),
        ("tomo_2024_03.pdf", []),
        ("diario-10-PL-017.pdf", []),
    ],
)
def test_dates_in_file_names(name, dates):
    assert readings(name, "es") == dates


@pytest.mark.parametrize(
    ("text", "language", "number"),
    [
        ("CENTÉSIMA QUINCUAGÉSIMA TERCERA", "es", 153),
        ("vigesimoquinta", "es", 25),
        ("décima segunda", "pt", 12),
        ("LXIV", "es", 64),
        ("43.ª", "pt", 43),
        ("diez veinte", "es", 0),
        ("civil", "es", 0),
    ],
)
def test_numbers(text, language, number):
    assert read_number(text, language) == number


@pytest.mark.parametrize(
    ("text", "language", "date"),
    [
        ("جلسة يوم الأربعاء 1 محرم 1445 هـ", "ar", "2023-07-19"),
        ("المنعقدة يوم الاثنين ١ من رمضان سنة ١٤٤٥", "ar", "2024-03-11"),
        ("يوم السبت 15 رجب 1445", "ar", "2024-01-27"),
        ("15 رجب 1445 الموافق 27 يناير 2024", "ar", "2024-01-27"),
        ("جلسه علنی ۲۲ بهمن ماه ۱۳۵۷", "fa", "1979-02-11"),
        ("۱ فروردین ۱۴۰۴", "fa", "2025-03-21"),
        ("ግንቦት 20 ቀን 1983", "am", "1991-05-28"),
    ],
)
def test_calendars_with_months_of_their_own(text, language, date):
    assert [found.iso for found in dates_in(text, language)] == [date]
