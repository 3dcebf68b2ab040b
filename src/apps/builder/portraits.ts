/** A gallery of our own, since a player may not be allowed to browse files. Each key names a caption. */
export const PORTRAITS = {
  stranger: "systems/terminals/assets/icons/person.svg",
  officer: "systems/terminals/assets/icons/police-officer-head.svg",
  surgeon: "systems/terminals/assets/icons/doctor-face.svg",
  nurse: "systems/terminals/assets/icons/nurse-female.svg",
  orderly: "systems/terminals/assets/icons/nurse-male.svg",
  miner: "systems/terminals/assets/icons/miner.svg",
  hazmat: "systems/terminals/assets/icons/hazmat-suit.svg",
  gasMask: "systems/terminals/assets/icons/gas-mask.svg",
  hood: "systems/terminals/assets/icons/hoodie.svg",
  monk: "systems/terminals/assets/icons/monk-face.svg",
  nun: "systems/terminals/assets/icons/nun-face.svg",
  bandaged: "systems/terminals/assets/icons/mummy-head.svg",
  cyborg: "systems/terminals/assets/icons/cyborg-face.svg",
  faceless: "systems/terminals/assets/icons/invisible-face.svg",
  spectre: "systems/terminals/assets/icons/spectre.svg",
  squid: "systems/terminals/assets/icons/squid-head.svg",
};
