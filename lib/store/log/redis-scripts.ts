/** What must happen in one step inside Redis. Versions stay text there, since Lua would print them with an exponent. */
import { CHECKPOINTS_KEPT, LOG_FORMAT, PAGE_ENTRIES } from './log.js'

/** It raises the log's format to this release's, so that a node of an older one stops before it meets what we write. */
const PRELUDE = `
local state, entries, checkpoints = KEYS[1], KEYS[2], KEYS[3]
local head = redis.call('hget', state, 'head') or '0'
local format = redis.call('hget', state, 'format') or '0'
if tonumber(format) < ${LOG_FORMAT} then redis.call('hset', state, 'format', ${LOG_FORMAT}) end
`

const PUT_AND_TRIM = `
local function putAndTrim(version, bytes)
  redis.call('hset', checkpoints, version, bytes)
  local versions = redis.call('hkeys', checkpoints)
  if #versions < ${CHECKPOINTS_KEPT} then return end
  table.sort(versions, function (a, b) return tonumber(a) < tonumber(b) end)
  local surplus = #versions - ${CHECKPOINTS_KEPT}
  for i = 1, surplus do redis.call('hdel', checkpoints, versions[i]) end
  redis.call('xtrim', entries, 'MINID', versions[surplus + 1] .. '-1')
end
`

/** previous, the writer if it must hold the lease, then a version and its bytes for each entry. */
export const APPEND = `${PRELUDE}
if head ~= ARGV[1] then return 'conflict' end
local holder = redis.call('hget', state, 'holder')
if ARGV[2] ~= '' and holder and holder ~= ARGV[2] then return 'fenced' end
for i = 3, #ARGV, 2 do redis.call('xadd', entries, ARGV[i] .. '-0', 'e', ARGV[i + 1]) end
if #ARGV > 2 then redis.call('hset', state, 'head', ARGV[#ARGV - 1]) end
return 'appended'
`

/** The version after which to read. */
export const READ = `${PRELUDE}
local page = redis.call('xrange', entries, ARGV[1] .. '-1', '+', 'COUNT', ${PAGE_ENTRIES})
return { head, format, page }
`

/** A version. */
export const HOLDS = `${PRELUDE}
if ARGV[1] == head then return 1 end
return #redis.call('xrange', entries, ARGV[1], ARGV[1]) + redis.call('hexists', checkpoints, ARGV[1])
`

/** A checkpoint's version and bytes. */
export const SAVE = `${PRELUDE}${PUT_AND_TRIM}
if #redis.call('xrange', entries, ARGV[1], ARGV[1]) > 0 then putAndTrim(ARGV[1], ARGV[2]) end
`

/** A checkpoint's version and bytes. */
export const SEED = `${PRELUDE}${PUT_AND_TRIM}
if tonumber(ARGV[1]) <= tonumber(head) then return end
putAndTrim(ARGV[1], ARGV[2])
redis.call('hset', state, 'head', ARGV[1])
`

/** When the node last heard the feed. */
export const HEARTBEAT = `${PRELUDE}
local heardAt = redis.call('hget', state, 'heardAt') or '0'
if tonumber(ARGV[1]) > tonumber(heardAt) then heardAt = ARGV[1] end
redis.call('hset', state, 'heardAt', heardAt)
return { head, heardAt }
`
