/**
 * On a machine with memory to spare, V8 would let the heap grow to four times what is in use. It takes only a percentage, and
 * one that suits a crowd would have a small heap collected all the time. So that is set anew after each full collection.
 */
import { constants, type NodeGCPerformanceDetail, PerformanceObserver } from 'node:perf_hooks'
import { getHeapStatistics, setFlagsFromString } from 'node:v8'

const ROOM_BYTES = 56 * 1024 * 1024
const LEAST_PERCENT = 25

function allowGrowth(): void {
  const percent = Math.round((100 * ROOM_BYTES) / getHeapStatistics().used_heap_size)
  setFlagsFromString(`--heap-growing-percent=${Math.max(LEAST_PERCENT, percent)}`)
}

export function boundHeap(): void {
  // What is kept when a crowd arrives is thrown away at once ever after, but V8 would go on putting its like among the old.
  setFlagsFromString('--no-allocation-site-pretenuring')
  allowGrowth()
  new PerformanceObserver(list => {
    const kinds = list.getEntries().map(entry => (entry.toJSON().detail as NodeGCPerformanceDetail).kind)
    if (kinds.includes(constants.NODE_PERFORMANCE_GC_MAJOR)) allowGrowth()
  }).observe({ entryTypes: ['gc'] })
}
