_id: fieldMedic000000
_key: "!items!fieldMedic000000"
name: Field Medic
type: ability
img: systems/terminals/assets/icons/healing.svg
folder: folderAbilities0
system:
  key: field-medic
  powers:
    - trigger: always
      outcomes: [{ type: treat, amount: 1d4, backfire: 2 }]
  description: >-
    <p>You can use medical kits and bandages on other people. With a kit you may also improvise: add a d4 to the
    healing, but on a 4 something spills, and both of your own hands are hurt.</p> <p><strong>House ruling.</strong>
    The draft leaves this ability unnamed. We named it, and read it to mean that nobody else can treat another
    person.</p>
