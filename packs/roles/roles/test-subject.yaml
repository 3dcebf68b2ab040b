_id: testSubject00000
_key: "!items!testSubject00000"
name: Test Subject
type: role
img: systems/terminals/assets/icons/prisoner.svg
folder: folderRoles00000
system:
  key: test-subject
  access: eta
  grants:
    - options:
        - Compendium.terminals.specialties.Item.electricals00000
    - options:
        - Compendium.terminals.specialties.Item.mechanics0000000
    - options:
        - Compendium.terminals.specialties.Item.reflex0000000000
    - options:
        - Compendium.terminals.roles.Item.experimentedUpon
    - options:
        - Compendium.terminals.equipment.Item.pack000000000000
  description: >-
    <p>Your file says that you did something terrible, and it may be right. You have seen the facility from the
    inside of its experiments, and you know its wiring better than the staff do.</p> <p>You start unarmed and are
    told nothing. You also have more adrenaline than anyone, and the most practice at surviving.</p>
