_id: hitLocation00000
_key: "!tables!hitLocation00000"
name: Hit location
img: systems/terminals/assets/icons/human-target.svg
description: >-
  <p>Where a hit lands on a human body when nobody chose. Attacks roll this by themselves; use the table for falls,
  traps and shrapnel.</p> <p><strong>House ruling.</strong> The draft has no location die.</p>
flags: { terminals: { key: hit-location } }
results: { from: parts }
