# IOF XML 3.0 result lists, for orienteering. A relay team stands as it does after its last leg.
version: 1
format: xml
document: ResultList
table: .
delta: .[status=Delta]

session:
  name: Event/Name
  event: Event/Name
  sport: { value: orienteering }
  kind: { value: race }
  ranked_by_class: { value: true }
  # A list that does not say is complete.
  phase:
    - { from: status, values: { Complete: finished }, otherwise: live }
    - value: finished
  utc_offset: { from: [Event/StartTime/Time, createTime], find: '[+-]\d\d:\d\d$' }

clock:
  time: createTime

cars:
  each: [ClassResult/PersonResult, ClassResult/TeamResult]
  # Many events have no bibs.
  number: [BibNumber, Result/BibNumber, { value: "" }]
  id:
    - join: [../Class/Name, Person/Id, Person/Name/Given, Person/Name/Family, Name]
  name:
    - { from: Person/Name, join: [Given, Family] }
    - Name
  drivers: { from: TeamMemberResult/Person/Name, join: [Given, Family] }
  team: Organisation/Name
  class: ../Class/Name
  position:
    - Result[1]/Position
    - TeamMemberResult/Result/OverallResult[last]/Position
  total_time:
    unit: s
    from:
      - Result[1]/Time
      - TeamMemberResult/Result/OverallResult[last]/Time
  gap:
    unit: s
    from:
      - Result[1]/TimeBehind
      - TeamMemberResult/Result/OverallResult[last]/TimeBehind
  state:
    from: &status
      - Result/Status
      - TeamMemberResult/Result/OverallResult[last]/Status
    values:
      OK: finished
      Finished: finished
      NotCompeting: finished
      Active: running
      MissingPunch: disqualified
      Disqualified: disqualified
      OverTime: disqualified
      DidNotFinish: retired
      SportingWithdrawal: retired
    otherwise: not-started
  remark:
    from: *status
    values: { OK: "", Finished: "", Active: "", Inactive: "" }

# A runner's controls, or a team's time at the end of each leg.
splits:
  each:
    - Result[1]/SplitTime[status!=Additional]
    - TeamMemberResult/Result[OverallResult]
  control: [ControlCode, Leg]
  time:
    unit: s
    from:
      - OverallResult/Time
      - .[ControlCode][status!=Missing]/Time
