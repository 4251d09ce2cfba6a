-- Removes the wrappers that carried each paragraph's style, once the other filters have used them.

function Div(div)
  return div.content
end
