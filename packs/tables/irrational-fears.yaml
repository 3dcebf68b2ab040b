_id: irrationalFears0
_key: "!tables!irrationalFears0"
name: Irrational fears
img: systems/terminals/assets/icons/terror.svg
description: >-
  <p>The system rolls on these by itself when Sanity falls far enough. Each says when to count the fear as
  present.</p> <p><strong>Our invention.</strong> The draft calls for a random fear and lists none.</p>
flags: { terminals: { key: fears } }
results:
  from: fears
  descriptions:
    darkness: Present wherever you cannot see the corners of the room.
    blood: Present when it is fresh and in sight. Your own counts.
    mirrors: Present near mirrors, visors, dead screens and still water.
    water: Present near any water whose bottom you cannot see.
    confinement: Present in lifts, ducts and cells, and wherever you can touch both walls.
    solitude: Present when you can neither see nor hear a companion.
    machines: Present near pumps, fans and anything else that moves with nobody moving it.
    fire: Present in sight of any flame, down to a pilot light.
    corpses: Present in sight of a body, covered or not, walking or not.
    vermin: Present near anything with too many legs, or none.
    voices: Present while a radio, a telephone or the public address is speaking.
    eyes: Present under a camera, beside a one-way window, or while someone stares.
