package acies.table.troops;

/** The figures that the page can draw on a base. */
public enum Figure {
    HOPLITE,
    PIKE,
    LEGION,
    SPEAR,
    WARBAND,
    PELTAST,
    ARCHER,
    SLINGER,
    JAVELIN,
    CAVALRY,
    CATAPHRACT,
    LIGHT_HORSE,
    HORSE_ARCHER,
    CHARIOT,
    SCYTHED_CHARIOT,
    ELEPHANT,
    ARTILLERY,
    GENERAL,
    OFFICER,
    TANK,
    MISSILE_TANK,
    COMMAND_TANK
}
