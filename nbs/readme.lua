-- The README is made from the index, but stands one folder above it.
if FORMAT:match("html") then
  return {}
end

local function moved(path)
  return path:match("^%a+:") and path or "nbs/" .. path
end

function Link(link)
  link.target = moved(link.target)
  return link
end

function Image(image)
  image.src = moved(image.src)
  return image
end
