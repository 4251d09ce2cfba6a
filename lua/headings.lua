-- Makes headings of the paragraphs that were decided to be such. Each has a `kind`, and may have a `level` and a `rank`.

-- The divisions that this document uses take the lowest levels, in order.
local function division_levels(marks)
  local used, levels, level = {}, {}, 7
  for _, mark in ipairs(marks) do
    if mark.kind == "division" then used[math.min(tonumber(mark.rank), 4)] = true end
  end
  for rank = 4, 1, -1 do
    if used[rank] then level = level - 1 end
    levels[rank] = level
  end
  if level == 6 then levels = { 5, 5, 5, 5 } end -- a single kind need not be the smallest
  levels[5] = 6
  return levels, math.min(level, 4) -- the transitory provisions close them all
end

local function title_of(div)
  return div.content[1].content:walk({ Strong = function(strong) return strong.content end, RawInline = pandoc.Space })
end

function Pandoc(doc)
  local source, marks, blocks = doc.blocks, {}, pandoc.List()
  for n, block in ipairs(source) do marks[n] = block.t == "Div" and block.attributes or {} end
  local levels, transitory = division_levels(marks)
  for n, block in ipairs(source) do
    local mark = marks[n]
    if mark.kind == "name" then -- "Capítulo II" on one line and its name on the next are one heading
      blocks[#blocks].content:extend(pandoc.Inlines(" — ")):extend(title_of(block))
    elseif mark.kind then
      local level = tonumber(mark.level) or levels[tonumber(mark.rank)] or transitory
      blocks:insert(pandoc.Header(level, title_of(block)))
    else
      blocks:insert(block)
    end
  end
  return pandoc.Pandoc(blocks, doc.meta)
end
