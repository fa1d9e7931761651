-- Misspells the first printed use of $VARIABLE in the open buffer, mends it, and prints what Neovim shows each time.
local function errors()
  return vim.diagnostic.get(0, {severity = vim.diagnostic.severity.ERROR})
end

local function edit()
  local name = os.getenv("VARIABLE")
  local row = vim.fn.search("{{ " .. name)
  local line = vim.fn.getline(row)
  vim.fn.setline(row, (line:gsub(name, name .. "e", 1)))
  io.stdout:write("misspelt at line ", row, "\n")
  vim.wait(120000, function() return #errors() > 0 end)
  for _, found in ipairs(errors()) do
    io.stdout:write(found.lnum + 1, ":", found.col + 1, " ", found.code, " ", found.message:match("[^\n]*"), "\n")
  end
  vim.fn.setline(row, line)
  vim.wait(120000, function() return #errors() == 0 end)
  io.stdout:write("mended: ", #errors(), " diagnostics\n")
end

local ok, failure = pcall(edit)
if not ok then io.stdout:write(failure, "\n") end
vim.cmd("qall!")
