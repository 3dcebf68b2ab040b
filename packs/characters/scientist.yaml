_id: readyScientist00
_key: "!actors!readyScientist00"
name: Dr. Rao
type: character
img: systems/terminals/assets/icons/microscope.svg
sort: 3
system:
  attributes: { manpower: 1, agility: 2, intelligence: 4, willpower: 2, charisma: 1, perception: 1 }
  biography: >-
    <p>She was hired to study wound healing, and was some months in before she asked whose wounds. She keeps a
    second set of notes, for the inquiry that she is sure will come.</p> <p><strong>To play her:</strong> she opens
    computers and closes injuries. She starts unarmed, so pick up the first gun that falls.</p> <p><strong>Our
    invention.</strong> The role is the draft's. The person is ours.</p>
items:
  - scientist
  - medical
  - chemistry
  - computer-science
  - field-medic
  - scientists-med-kit
