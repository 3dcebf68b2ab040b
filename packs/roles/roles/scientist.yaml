_id: scientist0000000
_key: "!items!scientist0000000"
name: Scientist
type: role
img: systems/terminals/assets/icons/microscope.svg
folder: folderRoles00000
system:
  key: scientist
  access: delta
  grants:
    - options:
        - Compendium.terminals.specialties.Item.medical000000000
    - options:
        - Compendium.terminals.specialties.Item.chemistry0000000
    - options:
        - Compendium.terminals.specialties.Item.computerScience0
    - options:
        - Compendium.terminals.roles.Item.fieldMedic000000
    - options:
        - Compendium.terminals.equipment.Item.scientistsMedKit
  description: >-
    <p>You came for the funding and stayed because of what you signed. You understand about a third of what is kept
    here, which is enough to spoil your sleep.</p> <p>You are the only one who can patch up the others. Remind them
    of it when they choose who goes first.</p>
