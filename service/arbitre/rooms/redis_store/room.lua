-- Every step on one room. A room is one hash, so it sits in one cluster slot and expires as a whole:
--   head, revision, owner, openedAt, expiresAt, closedAt, digest, size, bytes, hiddenBytes
--   reported                    its weight when the register was last told
--   time:N, call:N, outcome:N   entry N
--   key:K                       the entry that idempotency key K made
--   record:K                    a document, or a table of contents
--   stamp, pending              which records these are, and the entry that is about to change them
--   claimSince, claimUntil      the oldest call that has lost a race to change them
-- The reply is {status, replication id, whether it has had a replica, a summary for the register, ...what the step returns}.

local room = KEYS[1]
local step, durable, channel, id = ARGV[1], ARGV[2] == '1', ARGV[3], ARGV[4]
local idle, keep, row_bytes = tonumber(ARGV[5]), tonumber(ARGV[6]), tonumber(ARGV[7])
local renews_closed = ARGV[8] == '1'

local clock = redis.call('TIME')
local now = clock[1] * 1000 + math.floor(clock[2] / 1000)

local function get(field) return redis.call('HGET', room, field) end
local function set(...) redis.call('HSET', room, ...) end
local function announce() redis.call('PUBLISH', channel, id) end

local dates = redis.call('HMGET', room, 'expiresAt', 'closedAt')
local expires_at, closed_at = dates[1], dates[2]
if expires_at and not closed_at and now >= tonumber(expires_at) then closed_at = expires_at end

local news = false

-- The register is told each time that a room grows by a sixteenth, which spares most calls a round trip.
local function report(always)
  local owner, opened_at, size, bytes, hidden, reported =
    unpack(redis.call('HMGET', room, 'owner', 'openedAt', 'size', 'bytes', 'hiddenBytes', 'reported'))
  bytes = bytes + redis.call('HSTRLEN', room, 'head') + (size + 1) * row_bytes
  if not always then
    if bytes + hidden < (reported or 0) * 17 / 16 then return end
    set('reported', bytes + hidden)
  end
  news = {owner or '', opened_at, redis.call('PEXPIRETIME', room), closed_at and 1 or 0, size, bytes, hidden}
end

local function row(index)
  return {index, unpack(redis.call('HMGET', room, 'time:' .. index, 'call:' .. index, 'outcome:' .. index))}
end

-- Make a room that was played in last from a use. This never shortens its life.
local function lengthen(used_at)
  if get('size') == '0' or (closed_at and not renews_closed) then return end
  local ends_at = used_at + idle
  if not closed_at then
    if ends_at <= tonumber(expires_at) then return end
    expires_at = ends_at
    set('expiresAt', ends_at)
    ends_at = ends_at + keep
  end
  if ends_at > redis.call('PEXPIRETIME', room) then redis.call('PEXPIREAT', room, ends_at) end
end

local steps = {}

function steps.create(head, owner, unplayed)
  set('head', head, 'revision', 0, 'owner', owner, 'openedAt', now, 'size', 0, 'bytes', 0, 'hiddenBytes', 0,
    'expiresAt', now + math.min(idle, unplayed))
  redis.call('PEXPIREAT', room, now + math.min(idle + keep, unplayed))
  report()
  return 'ok'
end

function steps.summarize()
  report(true)
  return 'ok'
end

-- Release 0.1.0 gave rooms a shorter life. They get today's without waiting for a seat to come back.
function steps.tidy()
  lengthen(dates[2] or get('time:' .. get('size')))
  return steps.summarize()
end

function steps.renew()
  lengthen(now)
  report(true)
  return 'ok', closed_at and redis.call('PEXPIRETIME', room) or expires_at
end

-- The keys of the records to read come last.
function steps.read(after, count, most_bytes, key)
  local state = redis.call('HMGET', room, 'head', 'revision', 'owner', 'openedAt', 'digest', 'size',
    'bytes', 'hiddenBytes', 'stamp', 'pending')
  state[11], state[12] = closed_at, closed_at and redis.call('PEXPIRETIME', room) or expires_at
  local rows, weight = {}, 0
  for index = after + 1, math.min(after + count, tonumber(state[6])) do
    local found = row(index)
    rows[#rows + 1] = found
    weight = weight + #found[3] + #(found[4] or '')
    if weight >= tonumber(most_bytes) then break end
  end
  local records = {}
  for place = 13, #ARGV do records[place - 12] = get('record:' .. ARGV[place]) end
  local first = key ~= '' and get('key:' .. key)
  return 'ok', now, state, rows, records, first and row(first)
end

function steps.replace_head(revision, head, may_grow)
  if get('revision') ~= revision then return 'outdated' end
  if may_grow == '0' and #head > redis.call('HSTRLEN', room, 'head') then return 'space' end
  set('head', head, 'revision', revision + 1)
  report()
  announce()
  return 'ok'
end

local function is_claimed_before(since)
  local claim = redis.call('HMGET', room, 'claimSince', 'claimUntil')
  return claim[1] and tonumber(claim[1]) < tonumber(since) and now < tonumber(claim[2])
end

function steps.claim_turn(since, milliseconds)
  if not is_claimed_before(since) then set('claimSince', since, 'claimUntil', now + milliseconds) end
  return 'ok'
end

-- `since` is 0 for a call that has nothing to do with documents.
function steps.append(head_digest, deadline, call, key, counter, most_bytes, most_entries, stamp, since, head, may_grow)
  local state = redis.call('HMGET', room, 'head', 'size', counter, 'bytes', 'hiddenBytes')
  if redis.sha1hex(state[1]) ~= head_digest or now > tonumber(deadline) then return 'outdated' end
  local first = key ~= '' and get('key:' .. key)
  if first then return 'ok', row(first), 1, state[4], state[5] end
  if closed_at then return 'closed' end
  if since ~= '0' and (get('pending') or (get('stamp') or '') ~= stamp or is_claimed_before(since)) then
    return 'outdated'
  end
  local index, bytes = state[2] + 1, state[3] + #call
  if index > tonumber(most_entries) then return 'entries' end
  if bytes > tonumber(most_bytes) then return counter end
  if may_grow == '0' then return 'space' end
  -- Release 0.1.0 compares this time as text when it finishes a call. The leading zero stops it from finishing
  -- one whose operation or fields it may not know, and so recording a failure in place of the roll.
  set('size', index, counter, bytes, 'time:' .. index, string.format('0%d', now), 'call:' .. index, call, 'expiresAt', now + idle)
  if key ~= '' then set('key:' .. key, index) end
  if head ~= '' then set('head', head, 'revision', get('revision') + 1) end
  if since ~= '0' then
    set('pending', index)
    redis.call('HDEL', room, 'claimSince', 'claimUntil')
  end
  redis.call('PEXPIREAT', room, now + idle + keep)
  -- A short call is reported with its outcome, which comes next.
  if #call > 4096 then report() end
  return 'ok', {index, now}, 0, state[4], state[5]
end

-- The records to write come last, each after its key.
function steps.finish(index, time, call_digest, outcome, counter)
  local found = row(index)
  -- Redis may have lost the call since it was read, and given its index to another.
  if tonumber(found[2]) ~= tonumber(time) or redis.sha1hex(found[3]) ~= call_digest then return 'lost' end
  if found[4] then return 'ok', found[4] end
  local bytes = get(counter) + #outcome
  if get('pending') == index then
    for place = 14, #ARGV, 2 do
      local field, record = 'record:' .. ARGV[place], ARGV[place + 1]
      bytes = bytes + #record - redis.call('HSTRLEN', room, field)
      if record == '' then redis.call('HDEL', room, field) else set(field, record) end
    end
    -- An outcome that a failover loses is worked out again, perhaps by a release that gives another.
    set('stamp', index .. ':' .. redis.sha1hex(outcome))
    redis.call('HDEL', room, 'pending')
  end
  set('outcome:' .. index, outcome, counter, bytes)
  report()
  announce()
  return 'ok', false
end

function steps.close()
  if not dates[2] then
    closed_at = closed_at or now
    set('closedAt', closed_at)
    -- Closing never lengthens the life of a room that nobody played in.
    local gone_at = closed_at + keep
    if get('size') == '0' then gone_at = math.min(gone_at, redis.call('PEXPIRETIME', room)) end
    redis.call('PEXPIREAT', room, math.max(gone_at, now + 1))
    lengthen(now)
    report(true)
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

local history, has_backlog = '', 0
if durable then
  local replication = redis.call('INFO', 'replication')
  if not string.find(replication, 'role:master', 1, true) then
    return redis.error_reply('READONLY This server is a replica.')
  end
  history = string.match(replication, 'master_replid:(%x+)')
  -- The first replica starts the backlog, and the id changes if it is ever dropped.
  has_backlog = string.find(replication, 'repl_backlog_active:0', 1, true) and 0 or 1
end

if step ~= 'create' and not expires_at then return {'missing', history, has_backlog, false} end
-- `unpack` fails on thousands of values, so a step reads its records from ARGV itself.
local reply = {steps[step](unpack(ARGV, 9, 30))}
return {reply[1], history, has_backlog, news, unpack(reply, 2)}
