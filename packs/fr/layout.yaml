small_words: le, la, les, un, une, de, du, des, au, aux, et, ou, en, dans, par, pour, sur, que, qui, mme, mmes
abbreviations: mm, mme, dr, art, al
page: page, sur
clitics: je, tu, il, elle, on, nous, vous, ils, elles, moi, toi, lui, le, la, les, ci, ce
hyphenated_prefixes: ex, vice, sous, non, demi, outre
affixes: ment, contre, entre, inter, auto
margin_class: marge
