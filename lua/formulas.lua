-- Formulas, in a form that any Markdown parser leaves alone.
-- GitHub's $`...`$ shows as a formula there and as code elsewhere, and leaves amounts in pesos alone.
function Math(formula)
  local tex = formula.text:gsub("%s+", " "):gsub("`", "'"):gsub("|", "\\vert ")
  return { pandoc.Str("$"), pandoc.Code(tex), pandoc.Str("$") }
end
