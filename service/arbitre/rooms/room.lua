-- Every step on one room. A room is one hash, so it sits in one cluster slot and expires as a whole:
--   head, revision, openedAt, expiresAt, closedAt, digest, size, bytes, hiddenBytes
--   time:N, call:N, outcome:N   entry N
--   key:K                       the entry that idempotency key K made
-- The reply is {status, replication id, replicas online, ...what the step returns}.

local room = KEYS[1]
local step, durable, channel, id = ARGV[1], ARGV[2] == '1', ARGV[3], ARGV[4]
local idle, keep = tonumber(ARGV[5]), tonumber(ARGV[6])

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function get(field) return redis.call('HGET', room, field) end
local function set(...) redis.call('HSET', room, ...) end
local function announce() redis.call('PUBLISH', channel, id) end

local function stay_open()
  set('expiresAt', now + idle)
  redis.call('PEXPIREAT', room, now + idle + keep)
end

local function row(index)
  return {index, unpack(redis.call('HMGET', room, 'time:' .. index, 'call:' .. index, 'outcome:' .. index))}
end

local steps = {}

function steps.create(head)
  set('head', head, 'revision', 0, 'openedAt', now, 'size', 0, 'bytes', 0, 'hiddenBytes', 0)
  stay_open()
  return 'ok'
end

function steps.read(after, count, most_bytes)
  local state = redis.call('HMGET', room, 'head', 'revision', 'openedAt', 'expiresAt', 'closedAt', 'digest', 'size')
  local rows, weight = {}, 0
  for index = after + 1, math.min(after + count, tonumber(state[7])) do
    local found = row(index)
    rows[#rows + 1] = found
    weight = weight + #found[3] + #(found[4] or '')
    if weight >= tonumber(most_bytes) then break end
  end
  return 'ok', now, state, rows
end

function steps.replace_head(revision, head)
  if get('revision') ~= revision then return 'outdated' end
  set('head', head, 'revision', revision + 1)
  announce()
  return 'ok'
end

function steps.append(revision, call, key, counter, most_bytes, most_entries)
  if get('revision') ~= revision then return 'outdated' end
  local first = key ~= '' and get('key:' .. key)
  if first then return 'ok', row(first), 1 end
  if get('closedAt') then return 'closed' end
  local index, bytes = get('size') + 1, get(counter) + #call
  if index > tonumber(most_entries) then return 'entries' end
  if bytes > tonumber(most_bytes) then return counter end
  set('size', index, counter, bytes, 'time:' .. index, now, 'call:' .. index, call)
  if key ~= '' then set('key:' .. key, index) end
  stay_open()
  return 'ok', {index, now, call, false}, 0
end

function steps.finish(index, time, call_digest, outcome, counter)
  local found = row(index)
  -- Redis may have lost the call since it was read, and given its index to another.
  if found[2] ~= time or redis.sha1hex(found[3]) ~= call_digest then return 'lost' end
  if found[4] then return 'ok', found[4] end
  set('outcome:' .. index, outcome, counter, get(counter) + #outcome)
  announce()
  return 'ok', false
end

function steps.close()
  if not get('closedAt') then
    set('closedAt', now)
    redis.call('PEXPIREAT', room, now + keep)
  end
  return 'ok'
end

function steps.seal(digest)
  if not get('closedAt') then return 'lost' end
  set('digest', digest)
  announce()
  return 'ok'
end

function steps.delete()
  redis.call('UNLINK', room)
  announce()
  return 'ok'
end

local history, replicas = '', 0
if durable then
  local replication = redis.call('INFO', 'replication')
  if not string.find(replication, 'role:master', 1, true) then
    return redis.error_reply('READONLY This server is a replica.')
  end
  history = string.match(replication, 'master_replid:(%x+)')
  replicas = select(2, string.gsub(replication, 'state=online', ''))
end

if step ~= 'create' then
  local expires_at = get('expiresAt')
  if not expires_at then return {'missing'} end
  if now >= tonumber(expires_at) and not get('closedAt') then set('closedAt', expires_at) end
end

local reply = {steps[step](unpack(ARGV, 7))}
return {reply[1], history, replicas, unpack(reply, 2)}
