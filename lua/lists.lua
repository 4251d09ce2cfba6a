-- Nests fractions (I.), items (a), numerals (1.) and bullets as lists. Each keeps its printed number as text.
-- Indents are often sloppy, so a number that continues an open series counts for more than an indent.

local SLACK = 120 -- twentieths of a point
local DEEPEST = 7 -- some Markdown parsers drop what lies much deeper
local ROMAN = { i = 1, v = 5, x = 10, l = 50, c = 100 }
local BULLETS = { ["•"] = true, ["·"] = true, ["▪"] = true, ["◦"] = true, ["●"] = true, ["-"] = true, ["–"] = true }

local inserted = {} -- the suffixes of items added later, from the metadata

local function roman(letters)
  local total = 0
  for n = 1, #letters do
    local value = ROMAN[letters:sub(n, n)]
    total = total + (value < (ROMAN[letters:sub(n + 1, n + 1)] or 0) and -value or value)
  end
  return total
end

-- The ways to read a paragraph's label: "I." is the first fraction or the ninth letter.
local function readings(text)
  if BULLETS[text:match("^(%S+) ")] then return { { kind = "bullet", value = 1 } } end
  local label, close = text:match("^%(?(%w+)([.)])[-.]*%s")
  if not label then
    local suffix
    label, suffix, close = text:match("^(%w+)[ -]([^%s.)]+)[ %d]*([.)])[-.]*%s")
    if not (label and inserted[pandoc.text.lower(suffix)]) then return {} end
  end
  if label:find("^%d%d?%d?$") then return { { kind = "number" .. close, value = tonumber(label) } } end
  local lower, found = label:lower(), {}
  local case = label == lower and "lower" or "upper"
  if lower:find("^[ivxlc]+$") then table.insert(found, { kind = case .. " roman", value = roman(lower) }) end
  if lower:find("^%a$") then
    table.insert(found, lower:find("[ivx]") and #found + 1 or 1, { kind = case, value = lower:byte() - 96 })
  end
  return found
end

local function continued(open, labels, indent)
  local best, reading
  for depth, level in ipairs(open) do
    for _, label in ipairs(labels) do
      local distance = math.abs(level.indent - indent)
      local follows = label.value == level.value + 1 or label.value == level.value and distance <= SLACK
      if label.kind == level.kind and follows and (not best or distance <= math.abs(open[best].indent - indent)) then
        best, reading = depth, label
      end
    end
  end
  return best, reading
end

-- The depth of a labelled paragraph, the reading chosen, and whether it continues a series.
local function place(open, labels, indent, reach)
  local depth, label = continued(open, labels, indent)
  if depth then return depth, label, label.value > 1 end
  label, depth = labels[1], reach
  while depth > 0 and open[depth].indent > indent + SLACK do depth = depth - 1 end
  for same = depth, 1, -1 do
    if open[same].kind == label.kind and open[same].indent >= indent - SLACK then return same, label, false end
  end
  local level_with = depth > 0 and indent > SLACK and open[depth].indent >= indent - SLACK
  if level_with and label.value > 1 then return depth, label, false end -- a series with a mistyped number
  return math.min(depth + 1, DEEPEST), label, false
end

-- For each block: its depth, and whether it starts an item. `reach` is the depth of the last paragraph.
local function depths(blocks)
  local open, marks, reach, last = {}, {}, 0, 0
  for n, block in ipairs(blocks) do
    local about = block.t == "Div" and block.attributes or {}
    local labels, indent = readings((about.opening or "") .. " "), tonumber(about.indent)
    if block.t == "Header" or about.article then
      open, reach, marks[n] = {}, 0, { depth = 0 }
    elseif not indent then
      marks[n] = { depth = 0, table = true }
    elseif labels[1] then
      local depth, label, continues = place(open, labels, indent, reach)
      for between = continues and last + 1 or n, n - 1 do -- text between two items of a series belongs to the first
        if marks[between].table then break end
        marks[between].depth = math.max(marks[between].depth, depth)
      end
      open = { table.unpack(open, 1, depth - 1) }
      open[depth] = { kind = label.kind, value = label.value, indent = indent }
      last = n
      reach, marks[n] = depth, { depth = depth, item = true, bullet = label.kind == "bullet" }
    else
      local remark = about.remark -- such as a note of when the item was amended
      while not remark and reach > 0 and (indent <= SLACK or open[reach].indent > indent + SLACK) do
        reach = reach - 1
      end
      marks[n] = { depth = reach }
    end
  end
  return marks
end

local function without_bullet(block)
  local inlines = block.content[1].content
  if inlines[1].t ~= "Str" or not inlines[3] or inlines[2].t ~= "Space" then return block end
  inlines:remove(1)
  inlines:remove(1)
  return pandoc.Para(inlines)
end

-- The blocks from `n` on that lie at `depth` or deeper, and the position after them.
local function gather(blocks, marks, n, depth)
  local content, items = pandoc.List(), pandoc.List()
  local function close()
    if #items > 0 then content:insert(pandoc.BulletList(items)) end
    items = pandoc.List()
  end
  while marks[n] and marks[n].depth >= depth + (marks[n].item and 1 or 0) do
    if marks[n].item then
      local first = marks[n].bullet and without_bullet(blocks[n]) or blocks[n]
      local rest, after = gather(blocks, marks, n + 1, marks[n].depth)
      rest:insert(1, first)
      items:insert(rest)
      n = after
    else
      close()
      content:insert(blocks[n])
      n = n + 1
    end
  end
  close()
  return content, n
end

function Pandoc(doc)
  for suffix in doc.meta.inserted:gmatch("%S+") do inserted[suffix] = true end
  local blocks = doc.blocks
  return pandoc.Pandoc((gather(blocks, depths(blocks), 1, 0)))
end
