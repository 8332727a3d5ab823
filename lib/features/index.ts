/** Every feature. Their order is that of the menus, on the public pages and at the desk. */

import type { Feature } from '../site/feature.js'
import { alertsFeature } from './alerts/index.js'
import { apiFeature } from './api/index.js'
import { carFeature } from './car/index.js'
import { championshipFeature } from './championship/index.js'
import { chartsFeature } from './charts/index.js'
import { circuitsFeature } from './circuits/index.js'
import { clubFeature } from './club/index.js'
import { commentaryFeature } from './commentary/index.js'
import { driversFeature } from './drivers/index.js'
import { eventsFeature } from './events/index.js'
import { factsFeature } from './facts/index.js'
import { historyFeature } from './history/index.js'
import { mapFeature } from './map/index.js'
import { meetingsFeature } from './meetings/index.js'
import { papersFeature } from './papers/index.js'
import { registerFeature } from './register/index.js'
import { resultsFeature } from './results/index.js'
import { screensFeature } from './screens/index.js'
import { searchFeature } from './search/index.js'
import { setupFeature } from './setup/index.js'
import { splitsFeature } from './splits/index.js'
import { stewardsFeature } from './stewards/index.js'
import { strategyFeature } from './strategy/index.js'
import { tableFeature } from './table/index.js'
import { tickerFeature } from './ticker/index.js'
import { webhooksFeature } from './webhooks/index.js'
export const FEATURES: readonly Feature[] = [
  tableFeature,
  papersFeature,
  stewardsFeature,
  meetingsFeature,
  splitsFeature,
  mapFeature,
  tickerFeature,
  resultsFeature,
  strategyFeature,
  chartsFeature,
  commentaryFeature,
  championshipFeature,
  historyFeature,
  registerFeature,
  circuitsFeature,
  driversFeature,
  searchFeature,
  factsFeature,
  clubFeature,
  carFeature,
  screensFeature,
  alertsFeature,
  apiFeature,
  setupFeature,
  eventsFeature,
  webhooksFeature,
]
