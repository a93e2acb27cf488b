package acies.app.cli;

import java.util.HexFormat;
import java.util.Locale;

/** Numbers as they are printed, the same in every locale. */
final class Figures {
    private static final int BAR = 20;
    private static final String EIGHTHS = "▏▎▍▌▋▊▉";

    private Figures() {}

    /** What is merely unlikely never reads as impossible, nor what is merely likely as certain. */
    static String percent(double share) {
        if (share > 0 && share < 0.0005) {
            return "<0.1%";
        }
        return share < 1 && share >= 0.9995 ? ">99.9%" : decimal(100 * share, 1) + "%";
    }

    static String decimal(double value, int places) {
        return String.format(Locale.ROOT, "%." + places + "f", value);
    }

    static String count(long number, String noun) {
        return String.format(Locale.ROOT, "%,d %s%s", number, noun, number == 1 ? "" : "s");
    }

    static String signature(long signature) {
        return HexFormat.of().toHexDigits(signature);
    }

    static String bar(double share) {
        int eighths = share == 0 ? 0 : (int) Math.max(1, Math.round(share * BAR * 8));
        return "█".repeat(eighths / 8) + (eighths % 8 == 0 ? "" : EIGHTHS.charAt(eighths % 8 - 1));
    }
}
