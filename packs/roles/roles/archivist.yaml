_id: archivist0000000
_key: "!items!archivist0000000"
name: Archivist
type: role
img: systems/terminals/assets/icons/archive-research.svg
folder: folderRoles00000
system:
  key: archivist
  access: gamma
  grants:
    - options:
        - Compendium.terminals.specialties.Item.memory0000000000
    - options:
        - Compendium.terminals.specialties.Item.occultKnowledge0
    - options:
        - Compendium.terminals.specialties.Item.metaphysicalKnow
    - options:
        - Compendium.terminals.roles.Item.cognitohazardHos
    - options:
        - Compendium.terminals.equipment.Item.revolver00000000
        - Compendium.terminals.equipment.Item.pepperbox0000000
        - Compendium.terminals.equipment.Item.pistol0000000000
    - options:
        - Compendium.terminals.equipment.Item.sap0020000000000
  description: >-
    <p>Someone has to read the files before they are blacked out. You have, and one of them read you back.</p> <p>No
    other role is cleared to know as much. You carry a handgun, an artifact that you should have returned, and a
    thought that can empty a room.</p>
