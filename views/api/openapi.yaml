# Served as /api/v1/openapi.json. An object without `required` has all of its properties: lib/features/api/openapi.ts says so.
openapi: 3.1.0
info:
  title: Livetiming
  version: '1'
  description: >-
    Durations are whole milliseconds, instants are milliseconds since 1970, car numbers are strings, and what is not
    known is null. Fields may be added, and none is removed or changed. The schemas are of answers without `fields`.

x-shorthand:
  - &text { type: string }
  - &flag { type: boolean }
  - &whole { type: integer }
  - &figure { type: number }
  - &text-or-null { type: [string, 'null'] }
  - &whole-or-null { type: [integer, 'null'] }
  - &figure-or-null { type: [number, 'null'] }
  - &texts { type: array, items: *text }
  - &times { type: array, items: *whole-or-null }
  - &holder { number: *text, name: *text-or-null }
  - &state { enum: [running, pit, stopped, retired, finished, disqualified, not-started] }
  - &gap { $ref: '#/components/schemas/Gap' }
  - &row { $ref: '#/components/schemas/Row' }
  - &session { $ref: '#/components/schemas/Session' }
  - &messages { type: array, items: { $ref: '#/components/schemas/Message' } }
  - &standings { type: array, items: { $ref: '#/components/schemas/Standing' } }
  - &problem { $ref: '#/components/responses/Problem' }
  - &unchanged { description: The ETag in If-None-Match still holds. }
  - &failures { '304': *unchanged, default: *problem }
  - &csv { '200': { description: UTF-8 with a byte-order mark., content: { text/csv: { schema: *text } } }, <<: *failures }
  - &class { $ref: '#/components/parameters/class' }
  - &delay { $ref: '#/components/parameters/delay' }
  - &lang { $ref: '#/components/parameters/lang' }
  - &pinned { $ref: '#/components/parameters/session' }
  - &fields { $ref: '#/components/parameters/fields' }
  - &top { $ref: '#/components/parameters/top' }
  - &columns { $ref: '#/components/parameters/columns' }
  - &events { $ref: '#/components/parameters/events' }
  - &car { $ref: '#/components/parameters/car' }
  - &id { $ref: '#/components/parameters/id' }
  - &driver { $ref: '#/components/parameters/driver' }
  - &from-lap { $ref: '#/components/parameters/fromLap' }
  - &to-lap { $ref: '#/components/parameters/toLap' }
  - &from { $ref: '#/components/parameters/from' }
  - &to { $ref: '#/components/parameters/to' }
  - &entrant { number: *text, key: *text, class: *text-or-null }
  - &flag-name { enum: [green, yellow, safety-car, virtual-safety-car, full-course-yellow, red, chequered] }
  - &warned { X-Warning: { description: 'What was not understood, such as a misspelt parameter.', schema: *text } }

paths:
  /api/v1/live:
    get:
      summary: The session and its classification
      parameters: [*class, *delay, *pinned, *top, *fields]
      responses:
        '200':
          description: Each live JSON route follows the race as JSON lines if asked for application/x-ndjson.
          content:
            application/json: &live { schema: { $ref: '#/components/schemas/Live' } }
            application/msgpack: *live
        <<: *failures
  /api/v1/live/stream:
    get:
      summary: The live document at once, and again on a new line at each change
      parameters: [*class, *delay, *pinned, *top, *fields]
      responses:
        '200': { description: The schema is of one line., content: { application/x-ndjson: *live } }
        default: *problem
  /api/v1/live/rows:
    get:
      summary: The classification as a flat array, with each time as printed text too
      parameters: [*class, *delay, *pinned, *top, *fields, *lang]
      responses:
        '200':
          description: In order.
          content:
            application/json: &flat { schema: { type: array, items: { $ref: '#/components/schemas/FlatRow' } } }
            application/msgpack: *flat
        <<: *failures
  /api/v1/live/rows.csv:
    get:
      summary: The classification for a spreadsheet
      parameters: [*class, *delay, *pinned, *top, *columns, *lang]
      responses: *csv
  /api/v1/live/rows.txt:
    get:
      summary: The classification for a terminal
      parameters: [*class, *delay, *pinned, *top, *columns, *lang]
      responses:
        '200': { description: A table., content: { text/plain: { schema: *text } } }
        <<: *failures
  /api/v1/messages:
    get:
      summary: Race control's messages
      parameters: [*delay, *pinned, *fields]
      responses:
        '200':
          description: Newest first.
          content:
            application/json: &race-control
              schema: { type: object, properties: { version: *whole, session: *text, messages: *messages } }
            application/msgpack: *race-control
        <<: *failures
  /timetable.ics:
    get:
      summary: The meeting's timetable, for a calendar
      parameters: [*lang]
      responses:
        '200': { description: An item keeps its UID when it slips., content: { text/calendar: { schema: *text } } }
        <<: *failures
  /api/v1/sessions/{id}:
    get:
      summary: A session's classification and messages
      parameters: [*id, *class, *delay, *fields]
      responses:
        '200':
          description: Messages are oldest first.
          content:
            application/json: &result { schema: { $ref: '#/components/schemas/Result' } }
            application/msgpack: *result
        <<: *failures
  /api/v1/sessions/{id}.csv:
    get:
      summary: A session's classification for a spreadsheet
      parameters: [*id, *class, *delay, *columns, *lang]
      responses: *csv
  /api/v1/sessions/{id}/laps:
    get:
      summary: Every lap of every car
      parameters: &filters [*id, *class, *delay, *car, *driver, *from-lap, *to-lap, *from, *to, *fields]
      responses:
        '200':
          description: Car by car, in the order of the classification.
          headers: *warned
          content:
            application/json: &laps-table { schema: { $ref: '#/components/schemas/Laps' } }
            application/msgpack: *laps-table
        <<: *failures
  /api/v1/sessions/{id}/laps.csv:
    get:
      summary: The laps for a spreadsheet
      parameters: &csv-filters [*id, *class, *delay, *car, *driver, *from-lap, *to-lap, *from, *to, *lang]
      responses: *csv
  /api/v1/sessions/{id}/stints:
    get:
      summary: The laps between two stops or two drivers
      parameters: *filters
      responses:
        '200':
          description: Car by car, in the order of the classification.
          headers: *warned
          content:
            application/json: &stints-table { schema: { $ref: '#/components/schemas/Stints' } }
            application/msgpack: *stints-table
        <<: *failures
  /api/v1/sessions/{id}/stints.csv:
    get:
      summary: The stints for a spreadsheet
      parameters: *csv-filters
      responses: *csv
  /api/v1/sessions/{id}/stops:
    get:
      summary: Every visit to the pits
      parameters: *filters
      responses:
        '200':
          description: Car by car, in the order of the classification.
          headers: *warned
          content:
            application/json: &stops-table { schema: { $ref: '#/components/schemas/Stops' } }
            application/msgpack: *stops-table
        <<: *failures
  /api/v1/sessions/{id}/stops.csv:
    get:
      summary: The stops for a spreadsheet
      parameters: *csv-filters
      responses: *csv
  /api/v1/sessions/{id}/drivers:
    get:
      summary: Each driver's time at the wheel and pace
      parameters: *filters
      responses:
        '200':
          description: Car by car, in the order of the classification.
          headers: *warned
          content:
            application/json: &drivers-table { schema: { $ref: '#/components/schemas/Drivers' } }
            application/msgpack: *drivers-table
        <<: *failures
  /api/v1/sessions/{id}/drivers.csv:
    get:
      summary: The drivers for a spreadsheet
      parameters: *csv-filters
      responses: *csv
  /api/v1/sessions/{id}/flags:
    get:
      summary: Each spell under one flag
      parameters: *filters
      responses:
        '200':
          description: Oldest first.
          headers: *warned
          content:
            application/json: &flags-table { schema: { $ref: '#/components/schemas/Flags' } }
            application/msgpack: *flags-table
        <<: *failures
  /api/v1/sessions/{id}/flags.csv:
    get:
      summary: The flags for a spreadsheet
      parameters: *csv-filters
      responses: *csv
  /api/v1/sessions/{id}/messages:
    get:
      summary: Race control's messages
      parameters: *filters
      responses:
        '200':
          description: Oldest first.
          headers: *warned
          content:
            application/json: &messages-table { schema: { $ref: '#/components/schemas/Messages' } }
            application/msgpack: *messages-table
        <<: *failures
  /api/v1/sessions/{id}/messages.csv:
    get:
      summary: The messages for a spreadsheet
      parameters: *csv-filters
      responses: *csv
  /api/v1/sessions/{id}/weather:
    get:
      summary: Each change of the weather
      parameters: *filters
      responses:
        '200':
          description: Oldest first.
          headers: *warned
          content:
            application/json: &weather-table { schema: { $ref: '#/components/schemas/WeatherLog' } }
            application/msgpack: *weather-table
        <<: *failures
  /api/v1/sessions/{id}/weather.csv:
    get:
      summary: The weather for a spreadsheet
      parameters: *csv-filters
      responses: *csv
  /api/v1/events:
    get:
      summary: Events as they happen, for an EventSource
      parameters: &stream
        - { name: types, in: query, description: 'Such as lap,stop. Each includes its later words, such as lap.changed.', schema: *text }
        - { name: after, in: query, description: 'The id of the last event that you had, or 0 for all.', schema: *text }
        - { name: Last-Event-ID, in: header, description: 'The same, and it overrules `after`.', schema: *text }
        - { name: follow, in: query, description: Off ends the stream once it is up to date., schema: { enum: ['on', 'off'] } }
        - *car
        - *class
        - *delay
        - *pinned
      responses:
        '200':
          description: Each is named by its type, and its data is an Event.
          headers: &resumable { <<: *warned, X-After: { description: The id after which it begins., schema: *text } }
          content: { text/event-stream: { schema: *text } }
        default: *problem
  /api/v1/events.jsonl:
    get:
      summary: Events as they happen, as JSON lines
      parameters: *stream
      responses:
        '200':
          description: The schema is of one line.
          headers: *resumable
          content: { application/x-ndjson: &event { schema: { $ref: '#/components/schemas/Event' } } }
        default: *problem
  /events:
    get:
      summary: The version of a view at once, and again at each change
      parameters:
        - { name: view, in: query, schema: { type: string, default: table } }
        - *delay
        - { name: as, in: query, description: Changes come as patches., schema: { enum: [html, patch] } }
        - { name: pace, in: query, description: 'With patches, steady tells every 1.5 s.', schema: { enum: [full, steady] } }
      responses:
        '200':
          description: Server-sent events named version, beat, rows, patch and poll.
          content: { text/event-stream: { schema: *text } }
        default: *problem
  /ingest:
    post:
      summary: Take one document of a feed, or a body that lasts for hours
      security: [{ token: [] }]
      requestBody: { required: true, content: { '*/*': {} } }
      responses:
        '200':
          description: It is in the log.
          content: &delivery { application/json: { schema: { $ref: '#/components/schemas/Delivery' } } }
        '202': { description: It is queued for a log that has not answered yet., content: *delivery }
        default: *problem

webhooks:
  event:
    post:
      summary: An event, signed as Standard Webhooks 1.0 describes. The operator sets the address at the desk.
      parameters:
        - { name: webhook-id, in: header, required: true, description: The same at each attempt., schema: *text }
        - { name: webhook-timestamp, in: header, required: true, description: Seconds since 1970., schema: *whole }
        - { name: webhook-signature, in: header, required: true, description: 'v1, then the HMAC-SHA256.', schema: *text }
      requestBody: { required: true, content: { application/json: *event } }
      responses:
        2XX: { description: It is delivered. }
        '410': { description: Nothing more is sent until a test arrives. }
        default: { description: 'It is tried again, four times at most.' }

components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  responses:
    Problem:
      description: A refusal or a failure. `detail` names the cause.
      content:
        application/problem+json:
          schema:
            type: object
            required: [title, status, detail]
            properties:
              type: *text
              title: *text
              status: *whole
              detail: *text
              <<: &delivered
                readings: *whole
                rejected: *whole
                rejections: { type: array, items: { type: object, properties: { place: *text, cause: *text } } }
  parameters:
    class: { name: class, in: query, description: Only the cars of this class., schema: *text }
    delay:
      name: delay
      in: query
      description: The answer of so many seconds ago.
      schema: { type: number, minimum: 0, maximum: 600 }
    lang:
      name: lang
      in: query
      description: Where the language has a decimal comma, so has CSV, with semicolons between its cells.
      schema: { enum: [en, cs, de, es, fi, fr, it, ja, nl, pl, pt, sv, zh] }
    session: { name: session, in: query, description: 'This session, live or past.', schema: *text }
    fields: { name: fields, in: query, description: 'Only these, such as session.name,rows.position.', schema: *text }
    top: { name: top, in: query, description: Only the first rows., schema: { type: integer, minimum: 1, maximum: 5000 } }
    columns: { name: columns, in: query, description: 'Such as position,name,gap.', schema: *text }
    events: { name: events, in: query, description: Off leaves only the posts., schema: { enum: ['on', 'off'] } }
    car: { name: car, in: query, description: 'Only the cars with these keys, such as 7,51.', schema: *text }
    id: { name: id, in: path, required: true, description: Or `latest` for the session on show., schema: *text }
    driver: { name: driver, in: query, description: 'A name, or whole words of it.', schema: *text }
    fromLap: { name: fromLap, in: query, description: The first lap., schema: *whole }
    toLap: { name: toLap, in: query, description: The last lap., schema: *whole }
    from:
      name: from
      in: query
      description: 'A time into the session, such as 1:30:00 or 90min, or an instant, such as 2026-05-03T14:00Z.'
      schema: *text
    to: { name: to, in: query, description: Written as `from` is., schema: *text }

  schemas:
    Info:
      type: object
      properties: &info
        id: { type: string, description: 'Permanent, and unique in its channel.' }
        name: *text-or-null
        kind: { enum: [race, practice, qualifying, warmup] }
        flag: { enum: [green, yellow, safety-car, virtual-safety-car, full-course-yellow, red, chequered, null] }
        status: { enum: [waiting, live, provisional, official] }
        meeting: { type: [string, 'null'], description: Its id. }
        event: *text-or-null
        track: *text-or-null
        sport: { enum: [motor, slalom, orienteering] }
        startedAt: *whole
        utcOffsetMinutes: *whole-or-null
        lap: { <<: *whole-or-null, description: The lap that the leader is driving. }
        laps: { <<: *whole-or-null, description: The scheduled distance. }
        part: { <<: *whole-or-null, description: 'The part of knock-out qualifying, from 1.' }
        cutOff: { <<: *whole-or-null, description: The last position that goes on to the next part. }
        madeFrom:
          type: array
          items: { type: string }
          description: The ids of the sessions that this one stands for, such as its heats. Count it or them, not both.
    Session:
      type: object
      properties:
        <<: *info
        madeBy: { enum: [parts, time, points, best-lap, in-turn, hand, null], description: How the desk made it. }
        countedBackTo: { <<: *whole-or-null, description: The lap that a stopped race was counted back to. }
        clock:
          type: [object, 'null']
          description: As it stood at the instant `at`. If it is running, count on from there.
          properties: { elapsedMs: *whole-or-null, remainingMs: *whole-or-null, running: *flag, at: *whole }
    Cover:
      type: object
      properties:
        <<: *info
        date: { type: string, description: YYYY-MM-DD at the track. }
        cars: *whole
        first: { type: [object, 'null'], properties: *holder }
    Gap:
      type: [object, 'null']
      description: Whole laps, or a time where `laps` is 0.
      properties: { ms: *whole-or-null, laps: *whole }
    MarkedTime:
      type: object
      properties: { ms: *whole-or-null, mark: { enum: [personal, overall, null] } }
    Row:
      type: object
      properties:
        <<: &both-rows
          position: { <<: *whole-or-null, description: Null for a car that is not classified. }
          classified: *flag
          addedMs: { <<: *whole-or-null, description: Time that was added as a penalty. It is in the total and the gaps. }
          number: *text
          name: *text-or-null
          shortName: *text-or-null
          team: *text-or-null
          make: *text-or-null
          colour: { <<: *text-or-null, description: Six hexadecimal digits. }
          class: *text-or-null
          classPosition: *whole-or-null
          state: *state
          laps: *whole-or-null
          totalMs: *whole-or-null
          stops: *whole-or-null
          stopsInferred: { type: boolean, description: Some of its stops are inferred from lap times. }
          gained: { <<: *whole-or-null, description: Places since the start; negative where lost. }
          corrected: { type: boolean, description: The operator has corrected this car. }
        key: { type: string, description: 'Unique in the session: the number, unless that is empty or shared.' }
        drivers: *texts
        gap: *gap
        interval: *gap
        classGap: *gap
        classInterval: *gap
        onLeadLap: *flag
        sectors: { type: array, items: { $ref: '#/components/schemas/MarkedTime' } }
        lastLap: { $ref: '#/components/schemas/MarkedTime' }
        bestLap: { type: object, properties: { ms: *whole-or-null } }
        bestLapNumber: *whole-or-null
        record: { type: boolean, description: Its best lap beats the lap record of its class. }
        idealLapMs: *whole-or-null
        speeds: { type: array, items: *figure-or-null, description: In km/h. }
        lapsSinceStop: *whole-or-null
        pitMs: { <<: *whole-or-null, description: The time in the pit lane at its latest stop. }
        pitSince: { <<: *whole-or-null, description: 'The instant at which it came in, while it is in the pit lane.' }
        tyre: { type: [object, 'null'], properties: { compound: *text, age: *whole-or-null } }
        grid: *whole-or-null
        partBests: *times
        eliminatedIn: *whole-or-null
        runMs: { <<: *whole-or-null, description: A slalom run without its penalties. }
        penaltyMs: *whole-or-null
        points: { <<: *figure-or-null, description: Where heats are summed by points. }
        splits: { type: array, items: { type: object, properties: { control: *text, ms: *whole-or-null } } }
        remark: { <<: *text-or-null, description: The timekeeper's word for why there is no result. }
    FlatRow:
      type: object
      properties:
        <<: *both-rows
        total: *text
        gapMs: *whole-or-null
        gapLaps: *whole-or-null
        gap: *text
        intervalMs: *whole-or-null
        intervalLaps: *whole-or-null
        interval: *text
        classGap: *text
        lastLapMs: *whole-or-null
        lastLap: *text
        bestLapMs: *whole-or-null
        bestLap: *text
        tyre: *text-or-null
      patternProperties: { '^sector\d+Ms$': *whole-or-null, '^sector\d+$': *text }
    Live:
      type: object
      properties: &classification
        version: { type: integer, description: It only grows. }
        session: *session
        feed: { type: object, properties: { silentSince: *whole-or-null } }
        staleSince: { <<: *whole-or-null, description: Since when this node has been cut off from its log. }
        fastestLap: { type: [object, 'null'], properties: { number: *text, ms: *whole } }
        bestSectors: { type: array, items: { type: [object, 'null'], properties: { <<: *holder, ms: *whole } } }
        bestSpeeds: { type: array, items: { type: [object, 'null'], properties: { <<: *holder, kmh: *figure } } }
        weather:
          type: [object, 'null']
          required: []
          properties:
            airC: *figure
            trackC: *figure
            humidityPercent: *figure
            pressureHpa: *figure
            windMetresPerSecond: *figure
            windDegrees: *figure
            raining: *flag
        rows: { type: array, items: *row }
    Result:
      type: object
      properties: { <<: *classification, messages: *messages }
    Message:
      type: object
      properties:
        id: *text
        text: *text
        time: { type: string, description: 'HH:MM:SS at the track.' }
        lap: *whole-or-null
        cars: *texts
    Lap:
      type: object
      properties: &lap
        lap: *whole
        ms: { <<: *whole-or-null, description: 'Null where the feed gave no time, or nobody heard the crossing.' }
        totalMs: *whole-or-null
        sectors: *times
        position: *whole-or-null
        gapMs: *whole-or-null
        at: *whole-or-null
        driver: *text-or-null
        compound: *text-or-null
        part: *whole-or-null
        pitted: *flag
        stop: { type: boolean, description: Its visit to the pits is one of the car's count of stops. }
        addedMs: { <<: *whole-or-null, description: Time that the timekeeper added on this lap. }
        pitMs: { <<: *whole-or-null, description: 'The time in the pit lane, on an in-lap.' }
        inferred: { type: boolean, description: Only the lap times say that it pitted. }
        neutralised: { type: boolean, description: Some of it ran under a flag other than green. }
        deleted: *flag
        corrected: *flag
        implausible: *flag
    Stint:
      type: object
      properties: &stint
        fromLap: *whole
        toLap: *whole
        driver: *text-or-null
        compound: *text-or-null
        bestMs: *whole-or-null
        averageMs: *whole-or-null
        cleanLaps: *whole
        trendMs: { <<: *whole-or-null, description: How much slower each lap was than the one before. }
        stop: { type: [object, 'null'], properties: { pitMs: *whole-or-null, lossMs: *whole-or-null, inferred: *flag } }
    CarLap: { type: object, properties: { <<: [*entrant, *lap] } }
    Stop:
      type: object
      properties:
        <<: *entrant
        lap: { type: integer, description: The in-lap. }
        pitMs: { <<: *whole-or-null, description: 'The time in the pit lane, where the feed gives it.' }
        lossMs: { <<: *whole-or-null, description: 'Known only under a green flag, once the out-lap is done.' }
        inferred: { type: boolean, description: Only the lap times say that it stopped. }
        driver: { <<: *text-or-null, description: Who drove the in-lap. }
        totalMs: *whole-or-null
        at: *whole-or-null
        neutralised: *flag
    Laps:
      type: object
      required: [session, laps]
      properties:
        <<: &table { session: { $ref: '#/components/schemas/Info' }, warnings: *texts }
        laps:
          type: array
          items: { $ref: '#/components/schemas/CarLap' }
    Stints:
      type: object
      required: [session, stints]
      properties:
        <<: *table
        stints:
          type: array
          items:
            type: object
            properties:
              <<: [*entrant, *stint]
              stint: *whole
              laps: *whole
              fromMs: *whole-or-null
              toMs: *whole-or-null
    Stops:
      type: object
      required: [session, stops]
      properties:
        <<: *table
        stops:
          type: array
          items: { $ref: '#/components/schemas/Stop' }
    Drivers:
      type: object
      required: [session, drivers]
      properties:
        <<: *table
        drivers:
          type: array
          items:
            type: object
            properties:
              <<: *entrant
              name: *text
              laps: *whole
              stints: *whole
              drivingMs: { type: integer, description: 'Their laps, less the time in the pit lane where the feed gives it.' }
              longestMs: { type: integer, description: The most of that at a stretch. }
              currentMs: { <<: *whole-or-null, description: 'Since they took over, for whoever drove the last lap.' }
              cleanLaps: *whole
              bestMs: *whole-or-null
              averageMs: *whole-or-null
              trendMs: *whole-or-null
    Flags:
      type: object
      required: [session, flags]
      properties:
        <<: *table
        flags:
          type: array
          items:
            type: object
            properties:
              flag: *flag-name
              fromLap: *whole-or-null
              toLap: *whole-or-null
              fromMs: *whole
              toMs: *whole-or-null
              fromAt: *whole
              toAt: { <<: *whole-or-null, description: Null for the last. }
    Messages:
      type: object
      required: [session, messages]
      properties:
        <<: *table
        messages:
          type: array
          items: { $ref: '#/components/schemas/Message' }
    WeatherLog:
      type: object
      required: [session, weather]
      properties:
        <<: *table
        weather:
          type: array
          items:
            type: object
            properties:
              lap: *whole-or-null
              totalMs: *whole-or-null
              at: *whole-or-null
              airC: *figure-or-null
              trackC: *figure-or-null
              humidityPercent: *figure-or-null
              pressureHpa: *figure-or-null
              windMetresPerSecond: *figure-or-null
              windDegrees: *figure-or-null
              raining: { type: [boolean, 'null'] }
    Event:
      oneOf:
        - type: object
          properties:
            <<: &told { id: *text, timestamp: *text, at: *whole, session: *text }
            type: { enum: [lap, lap.changed] }
            data: { $ref: '#/components/schemas/CarLap' }
        - type: object
          properties:
            <<: *told
            type: { enum: [stop, stop.changed, stop.withdrawn] }
            data: { $ref: '#/components/schemas/Stop' }
        - type: object
          properties:
            <<: *told
            type: { enum: [flag] }
            data: { type: object, properties: { flag: *flag-name, lap: *whole-or-null } }
        - type: object
          properties:
            <<: *told
            type: { enum: [leader] }
            data: { type: object, properties: { <<: *entrant, name: *text-or-null, lap: *whole-or-null } }
        - type: object
          properties:
            <<: *told
            type: { enum: [fastest-lap, lap-record] }
            data: { type: object, properties: { <<: *entrant, name: *text-or-null, lap: *whole-or-null, ms: *whole } }
        - type: object
          properties:
            <<: *told
            type: { enum: [retirement, retirement.withdrawn] }
            data: { type: object, properties: { <<: *entrant, name: *text-or-null, laps: *whole-or-null } }
        - type: object
          properties:
            <<: *told
            type: { enum: [message, message.changed] }
            data: { $ref: '#/components/schemas/Message' }
        - type: object
          properties:
            <<: *told
            type: { enum: [result] }
            data:
              type: object
              properties:
                status: { enum: [waiting, live, provisional, official] }
                rows:
                  type: array
                  items:
                    type: object
                    properties:
                      <<: *entrant
                      position: *whole-or-null
                      name: *text-or-null
                      state: *state
                      classPosition: *whole-or-null
                      laps: *whole-or-null
                      totalMs: *whole-or-null
                      bestLapMs: *whole-or-null
        - type: object
          properties:
            <<: *told
            type: { enum: [result.changed, gap, test] }
            data: { type: object, properties: {} }
    Car:
      type: object
      properties:
        version: *whole
        session: *session
        <<: &record
          car: *row
          laps: { type: array, items: { $ref: '#/components/schemas/Lap' } }
          stints: { type: array, items: { $ref: '#/components/schemas/Stint' } }
        vs: { type: [object, 'null'], properties: *record }
    Map:
      type: object
      properties:
        version: *whole
        session: *session
        outline:
          type: object
          properties:
            source: { enum: [file, gps, ring] }
            points: { type: array, items: { type: object, properties: &point { x: *figure, y: *figure } } }
        pitLoss: &pit-loss { type: [object, 'null'], description: "Of the car's class, or at the top of the first car's.", properties: { ms: *whole, source: { enum: [setting, learnt] } } }
        cars:
          type: array
          items:
            type: object
            properties:
              number: *text
              position: *whole-or-null
              state: *state
              place:
                type: [object, 'null']
                properties:
                  source: { enum: [gps, estimate] }
                  share: { type: number, description: 'Of the lap, from the line.' }
                  <<: *point
              pitLoss: *pit-loss
              rejoin:
                type: [object, 'null']
                description: Where it would come out if it stopped now.
                properties:
                  position: *whole
                  ahead: &neighbour { type: [object, 'null'], properties: { number: *text, ms: *whole } }
                  behind: *neighbour
        battles: { type: array, items: { type: object, properties: { ahead: *text, behind: *text, ms: *whole } } }
        lappings: { type: array, items: { type: object, properties: { backmarker: *text, by: *text } } }
    Standing:
      type: object
      properties:
        position: *whole
        name: *text
        displayName: *text
        colour: *text-or-null
        car: *text-or-null
        points: *figure
        dropped: *figure
        wins: *whole
        racePoints: *figure-or-null
        racePosition: *whole-or-null
        gained: *whole-or-null
        number: *text-or-null
        totals: { type: array, items: *figure }
        title: { enum: [won, possible, lost, null] }
        scores:
          type: array
          items:
            type: object
            required: [round, kind, points, place, dropped]
            properties:
              round: *whole
              kind: { enum: [race, sprint, qualifying] }
              number: *whole
              points: *figure
              place: *whole-or-null
              dropped: *flag
              deducted: *figure
              disqualified: *flag
              terms:
                type: array
                items: { type: object, required: [for, points], properties: { for: *text, points: *figure, place: *whole, starters: *whole } }
    Championship:
      type: object
      properties:
        version: *whole
        name: *text-or-null
        provisional: *flag
        race:
          type: [object, 'null']
          required: [round, kind]
          properties: { round: *whole, kind: { enum: [race, sprint, qualifying] }, number: *whole }
        raceOutsideCalendar: *flag
        round: *whole-or-null
        rounds: *whole-or-null
        racesLeft: *whole-or-null
        id: *text
        championships:
          type: array
          items: { type: object, properties: { id: *text, name: *text-or-null, class: *text-or-null } }
        races:
          type: array
          items:
            type: object
            required: [round, kind, name]
            properties: { round: *whole, kind: { enum: [race, sprint, qualifying] }, number: *whole, name: *text-or-null }
        drivers: *standings
        entries: *standings
        teams: *standings
        makes: *standings
        rules: { type: array, items: { type: object, description: With the keys that a season file gives it. } }
        unmatched: { type: array, items: { type: object, properties: { number: *text, name: *text } } }
    Delivery:
      type: object
      properties: *delivered
