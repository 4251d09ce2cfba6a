-- Applies the filters of this folder that the metadata names, in order. Pandoc would start Lua anew for each.

function Pandoc(doc)
  local folder, names = pandoc.path.directory(PANDOC_SCRIPT_FILE), doc.meta.filters
  for name in names:gmatch("%S+") do
    local filter = {}
    local globals = setmetatable({}, { __index = _G, __newindex = filter })
    assert(loadfile(pandoc.path.join({ folder, name .. ".lua" }), "t", globals))()
    doc = filter.Pandoc and filter.Pandoc(doc) or doc:walk(filter)
  end
  return doc
end
