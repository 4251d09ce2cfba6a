-- Headings: paragraphs in a mapped style, and the divisions of a law even when they are only bold or centred.
-- Metadata: `styles`, a JSON object of style name to level, and `heading_words`.

local RANKS = { libro = 1, titulo = 2, capitulo = 3, seccion = 4 }
local PLAIN = { ["á"] = "a", ["é"] = "e", ["í"] = "i", ["ó"] = "o", ["ú"] = "u" }
local NUMBERS = {
  "%d", "[ivxlc]+%f[%W]", "%a%f[%W]", "primer", "segund", "tercer", "cuart", "quint", "sext", "septim", "octav", "noven",
  "decim", "undecim", "duodecim", "vigesim", "trigesim", "unic", "especial", "preliminar", "final",
}

local function words_of(div)
  local text = pandoc.utils.stringify(div:walk({ RawInline = pandoc.Space, Note = function() return {} end }))
  text = pandoc.text.lower(text):gsub("\195[\128-\191]", PLAIN):gsub("\226\128.", " "):gsub("\194[\160\171\187]", " ")
  text = text:gsub("\u{FDD0}", " ") -- stands for a space: see GLUE in gazette.word.runs
  local words = pandoc.List()
  for word in text:gmatch("[%w\128-\255]+") do words:insert(word) end
  return words
end

local function is_bold(div)
  local bold = false
  for _, inline in ipairs(div.content[1].content) do
    if inline.t == "Strong" then
      bold = true
    elseif inline.t ~= "Note" and inline.t ~= "Superscript" and pandoc.utils.stringify(inline):find("%w") then
      return false
    end
  end
  return bold
end

local function is_number(word)
  return pandoc.List(NUMBERS):find_if(function(pattern) return word:find("^" .. pattern) end) ~= nil
end

-- 1 to 4 for Libro to Sección, 0 for Transitorios, nil for anything else.
local function rank_of(words, emphatic)
  if RANKS[words[1]] and words[2] and (is_number(words[2]) or emphatic) then return RANKS[words[1]] end
  local rest = table.concat(words):gsub("^articulos?", ""):gsub("^disposicione?s?", "")
  if rest:find("^transitori[oa]s?$") or (rest:find("^transitori[oa]") and (emphatic or rest:find("^%a-sde"))) then
    return 0
  end
end

local function describe(block, styles, longest)
  if block.t ~= "Div" then return {} end
  local level, centred, bold = styles[block.attributes.style], block.attributes.align == "center", is_bold(block)
  if not (level or centred or bold) then return {} end
  local words = words_of(block)
  if #words == 0 or #words > longest then return {} end
  local rank = rank_of(words, bold and centred)
  local is_name = bold and centred and not (level or rank) and words[1] ~= "articulo"
  return { level = level and math.tointeger(level), rank = rank, is_name = is_name, length = #words }
end

-- The divisions that this document uses take the lowest levels, in order. Transitorios closes them all.
local function division_levels(facts)
  local used, levels, level = {}, {}, 7
  for _, fact in ipairs(facts) do used[fact.rank or -1] = true end
  for rank = 4, 1, -1 do
    if used[rank] then level = level - 1 end
    levels[rank] = level
  end
  if level == 6 then levels = { 5, 5, 5, 5 } end -- a single kind need not be the smallest
  levels[0] = math.min(level, 4)
  return levels
end

local function title_of(div)
  return div.content[1].content:walk({ Strong = function(strong) return strong.content end, RawInline = pandoc.Space })
end

function Pandoc(doc)
  local styles, longest = pandoc.json.decode(doc.meta.styles), tonumber(doc.meta.heading_words)
  local source, facts, blocks = doc.blocks, {}, pandoc.List()
  for n, block in ipairs(source) do facts[n] = describe(block, styles, longest) end
  local levels = division_levels(facts)
  for n, block in ipairs(source) do
    local fact, before = facts[n], facts[n - 1] or {}
    if fact.level or fact.rank then
      blocks:insert(pandoc.Header(fact.level or levels[fact.rank], title_of(block)))
    elseif fact.is_name and (before.rank or 0) > 0 and before.length <= 4 and fact.length + 4 <= longest then
      -- "Capítulo II" on one line and its name on the next are one heading.
      blocks[#blocks].content:extend(pandoc.Inlines(" — ")):extend(title_of(block))
    else
      blocks:insert(block)
    end
  end
  return pandoc.Pandoc(blocks)
end
