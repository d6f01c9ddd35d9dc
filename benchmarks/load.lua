-- wrk script: posts requests in turn, and counts each answer that is not a 200 with known bytes.
-- Arguments: a file of requests (path, body, answer), and the mean pause in ms between them.
local requests, known, turn, pause, threads = {}, {}, 0, 0, {}
wrong = 0

function setup(thread)
  table.insert(threads, thread)
end

function init(args)
  local text = assert(io.open(args[1], "rb")):read("*a")
  for path, body, answer in text:gmatch("([^\31]*)\31([^\31]*)\31([^\31]*)\31") do
    local headers = { ["Content-Type"] = "application/json" }
    table.insert(requests, wrk.format("POST", path, headers, body))
    known[answer] = true
  end
  pause = tonumber(args[2])
  if pause > 0 then
    -- Exponential pauses, so that requests arrive independently of each other.
    delay = function() return -pause * math.log(1 - math.random()) end
  end
end

function request()
  turn = turn % #requests + 1
  return requests[turn]
end

function response(status, headers, body)
  if status ~= 200 or not known[body] then wrong = wrong + 1 end
end

function done(summary, latency)
  local e = summary.errors
  local failed = e.connect + e.read + e.write + e.timeout + threads[1]:get("wrong")
  print(string.format(
    '{"requests": %d, "failed": %d, "seconds": %f, "p99_microseconds": %f}',
    summary.requests, failed, summary.duration / 1e6, latency:percentile(99)))
end
