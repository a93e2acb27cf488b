package acies.rules.simon.common;

/** A Survivability sheet off the table, as the number of boxes crossed off it. */
public record Wear(Survivability sheet) {
    public int afterHits(int crossed, int hits) {
        return Math.min(sheet.boxes(), crossed + hits * sheet.perHit());
    }

    public int afterFailure(int crossed) {
        return Math.min(sheet.boxes(), crossed + sheet.onFailure());
    }

    public boolean isUsedUp(int crossed) {
        return crossed >= sheet.boxes();
    }

    public int highest(int crossed) {
        return Math.max(0, sheet.box(crossed));
    }
}
