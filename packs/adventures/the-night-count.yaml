# A rewrite needs a new _id here and in each source below, or it overwrites the games of those who imported this one.
_id: theNightCount002
_key: "!adventures!theNightCount002"
name: The Night Count
img: systems/terminals/assets/maps/sublevel-nine.svg
caption: <p>There is one person too many on Sublevel Nine.</p>
description: >-
  <p>A first evening of Terminals, for one to five players and about three hours. It has a map with walls, doors and
  lights, five ready characters, two terminals, handouts, and a guide that teaches the rules as they come up.</p>
  <p>Import it, activate the scene <em>Sublevel Nine</em>, and open <em>The Night Count: GM's guide</em> in the
  journal.</p> <p><strong>Our invention.</strong> The draft has no scenario.</p>
folders: { name: Sublevel Nine, color: "#2f4a42" }
# The practice table hands the first two characters to its players.
actors:
  - agent
  - archivist
  - scientist
  - test-subject
  - anomalous-entity
  - { key: security-guard, items: [{ key: keycard, name: Guard's keycard }] }
  - { key: security-sergeant, items: [{ key: keycard, name: Sergeant's keycard, system: { access: beta } }] }
  - the-understudy
  - drowned-worker
  - equipment-locker
  - medicine-cabinet
  - tool-bag
  - flooded-tunnel
  - terror-town
items: [tape-six, live-cable]
scenes: [sublevel-nine]
# The welcome card opens the first.
journal: [guide, briefing, notice, medics-log, notebook, release-slip, network]
