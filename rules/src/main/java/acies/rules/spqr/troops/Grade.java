package acies.rules.spqr.troops;

public enum Grade {
    RAW,
    TRAINED,
    VETERAN
}
