-- For a note that was published only as HTML: its classes are Word's styles, and its emphasis is CSS.
local EMPHASIS = {
  { "font%-weight:%s*bold", pandoc.Strong },
  { "font%-style:%s*italic", pandoc.Emph },
  { "vertical%-align:%s*super", pandoc.Superscript },
  { "vertical%-align:%s*sub", pandoc.Subscript },
}

local function styled(element, content)
  local css = (element.attributes.style or ""):lower()
  if css:find("display:%s*none") then return {} end
  for _, emphasis in ipairs(EMPHASIS) do
    if css:find(emphasis[1]) then content = { emphasis[2](content) } end
  end
  return content
end

function Span(span)
  return styled(span, span.content)
end

function Div(div)
  local function emphasised(block) return pandoc.Para(styled(div, block.content)) end
  local blocks = div.content:walk({ Plain = emphasised, Para = emphasised })
  return div.classes[1] and pandoc.Div(blocks, { ["custom-style"] = (div.classes[1]:gsub("_", " ")) }) or blocks
end

function Header(header)
  if header.classes[1] then return Div(pandoc.Div(pandoc.Para(header.content), header.attr)) end
end

-- A picture that the page only points to is not fetched: the text keeps its address.
function Image(image)
  if not image.src:find("^data:") then return pandoc.Link("[" .. image.src:match("[^/]*$") .. "]", image.src) end
end

function Meta()
  return {}
end
