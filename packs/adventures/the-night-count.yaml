_id: theNightCount000
_key: "!adventures!theNightCount000"
name: The Night Count
img: systems/terminals/assets/maps/sublevel-nine.svg
caption: <p>There is one person too many on Sublevel Nine.</p>
description: >-
  <p>A first evening of Terminals, for one to five players and about three hours. It has a map with walls, doors and
  lights, five ready characters, placed enemies, handouts, and a guide that teaches the rules as they come up.</p>
  <p>Import it, activate the scene <em>Sublevel Nine</em>, and open <em>The Night Count: GM's guide</em> in the
  journal.</p> <p><strong>Our invention.</strong> The draft has no scenario.</p>
# The practice table hands the first two characters to its players.
actors:
  - agent
  - archivist
  - scientist
  - test-subject
  - anomalous-entity
  - security-guard
  - security-sergeant
  - filing-error
  - the-understudy
  - drowned-worker
  - terror-town
  - flooded-tunnel
scenes: [sublevel-nine]
journal: [guide, briefing, handouts]
