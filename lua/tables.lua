-- Makes every table fit a pipe table: one line to a cell, under a header that is blank unless its class is `header`.
-- A table inside a cell follows its parent, and leaves an arrow where it stood.

local BREAK = pandoc.RawInline("html", "<br>")

local function rows_of(tbl)
  local rows = pandoc.List():extend(tbl.classes[1] == "header" and tbl.head.rows or {})
  for _, body in ipairs(tbl.bodies) do rows:extend(body.head):extend(body.body) end
  return rows:extend(tbl.foot.rows)
end

local function one_line(blocks, inner)
  local line = pandoc.Inlines({})
  for _, block in ipairs(blocks) do
    local content
    if block.t ~= "Table" then
      content = pandoc.utils.blocks_to_inlines({ block })
    elseif #block.colspecs > 1 and #rows_of(block) > 1 then
      inner:insert(block)
      content = { pandoc.Str("[↓]") }
    else
      local cells = pandoc.List()
      for _, row in ipairs(rows_of(block)) do
        for _, cell in ipairs(row.cells) do cells:extend(cell.contents) end
      end
      content = one_line(cells, inner)
    end
    if #line > 0 and #content > 0 then line:insert(BREAK) end
    line:extend(content)
  end
  return line
end

function Table(tbl)
  local rows = rows_of(tbl)
  local inner, used, kept = pandoc.List(), {}, pandoc.List()
  for _, row in ipairs(rows) do
    local lines, filled = {}, false
    for column, cell in ipairs(row.cells) do
      lines[column] = one_line(cell.contents, inner)
      if #lines[column] > 0 then used[column], filled = true, true end
    end
    if filled then kept:insert(lines) end
  end
  if #kept == 0 then return {} end
  local grid = kept:map(function(lines)
    local cells = pandoc.List()
    for column = 1, #tbl.colspecs do
      if used[column] then cells:insert({ pandoc.Plain(lines[column] or {}) }) end
    end
    return cells
  end)
  local header = tbl.classes[1] == "header" and grid:remove(1) or grid[1]:map(function() return {} end)
  local aligns = header:map(function() return pandoc.AlignDefault end)
  local widths = header:map(function() return 0 end)
  local flat = pandoc.utils.from_simple_table(pandoc.SimpleTable({}, aligns, widths, header, grid))
  flat.classes = tbl.classes
  inner:insert(1, flat)
  return inner
end
