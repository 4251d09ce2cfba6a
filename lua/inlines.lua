-- Pictures, formulas and line breaks, in forms that keep every block on one line.

function Span(span)
  if span.attributes["custom-style"] == "picture" then
    return pandoc.Image({}, pandoc.utils.stringify(span))
  end
  return span.content
end

-- GitHub's $`...`$ shows as a formula there and as code elsewhere, and leaves amounts in pesos alone.
function Math(formula)
  local tex = formula.text:gsub("%s+", " "):gsub("`", "'"):gsub("|", "\\vert ")
  return { pandoc.Str("$"), pandoc.Code(tex), pandoc.Str("$") }
end

function LineBreak()
  return pandoc.RawInline("html", "<br>")
end
