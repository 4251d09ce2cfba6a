-- Gives each paragraph its indent, alignment and style as attributes.
-- pandoc reports only a style's name, so the simplified DOCX carries all three in it: "720|center|texto".

function Div(div)
  local indent, align, style = (div.attributes["custom-style"] or ""):match("^(-?%d+)|(%a*)|(.*)$")
  if not indent then return div.content end
  return div.content:map(function(paragraph)
    return pandoc.Div(paragraph, { indent = indent, align = align, style = style })
  end)
end
