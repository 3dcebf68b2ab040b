_id: failedPushes0000
_key: "!tables!failedPushes0000"
name: Failed pushes
img: systems/terminals/assets/icons/broken-bone.svg
description: >-
  <p>What it costs when a pushed roll fails too. If a result does not fit, take the next one down.</p>
  <p><strong>Our invention.</strong> The draft says only that it should be bad.</p>
flags: { terminals: { key: failed-pushes } }
results:
  - name: Heard
    description: The noise carries. Something that was going elsewhere is now coming here.
  - name: Caught in it
    description: "It closes, slips or sparks with your hand inside: [[/damage 1d4 rightHand]]."
  - name: Lights out
    description: A breaker trips. This room and the next go dark, and stay dark.
  - name: Broken for good
    description: Nobody can try this again. There is another way, and it is worse.
  - name: Dropped
    description: Something that you need skids away, under a door or down a drain. The GM chooses what.
  - { name: Lockdown, description: "A shutter falls, with the party on both sides of it." }
  - name: A glimpse
    description: "You understand, for a moment, what you are really looking at: [[/sanity 1]]."
  - name: Bad footing
    description: "You come down with all your weight on one ankle: [[/damage 1d4 leftFoot]]."
  - name: Logged
    description: The system notes your badge. From now on, doors and guards know your name.
  - name: Too long
    description: It takes far longer than it felt. Whatever you were hurrying to prevent has begun.
  - name: Someone else pays
    description: "The nearest companion takes the consequence meant for you: [[/damage 1d6 torso]]."
  - name: It works
    description: >-
      It works perfectly. Something on the other side was helping, and would like a favour: [[/sanity 2]].
