/api/v1/sessions/{id}/papers:
  get:
    summary: The sheets that a session has issued
    parameters: [*id, *delay]
    responses:
      '200':
        description: Oldest first. Only an issue whose validity is current still stands.
        content:
          application/json: &papers
            schema:
              type: object
              required: [issues]
              properties:
                issues:
                  type: array
                  items:
                    type: object
                    required: [paper, number, at, status, validity, url, grid]
                    properties:
                      paper: { type: string, description: 'classification, classes, laps, chart, or grid1, grid2 and so on' }
                      number: { type: integer }
                      at: { type: integer }
                      status: { enum: [provisional, official] }
                      validity: { enum: [current, outdated, replaced, withdrawn] }
                      url: { type: string, description: The PDF }
                      grid: { type: [object, 'null'], description: A grid's rules and its starters in order }
          application/msgpack: *papers
      <<: *failures
