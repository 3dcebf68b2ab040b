_id: anomalousEntity0
_key: "!items!anomalousEntity0"
name: Anomalous Entity
type: role
img: systems/terminals/assets/icons/alien-stare.svg
folder: folderRoles00000
system:
  key: anomalous-entity
  access: epsilon
  freeSpecialties: 3
  grants:
    - options:
        - Compendium.terminals.roles.Item.psiCapable000000
        - Compendium.terminals.roles.Item.longTongue000000
        - Compendium.terminals.roles.Item.acidSweat0000000
  description: >-
    <p>You have both a staff badge and a catalogue number. Good conduct earned you the first, and it can be
    withdrawn.</p> <p>You own nothing. Choose your own specialties, and the one thing about you that brought you
    here.</p>
