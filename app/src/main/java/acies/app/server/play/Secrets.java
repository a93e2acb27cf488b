package acies.app.server.play;

import acies.app.wire.Seating;
import acies.record.journal.Game;
import acies.record.store.Bookmark;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.HexFormat;

/** What nobody may guess: seeds, the tokens of links, and the salt of the commitment to a seed. */
public final class Secrets {
    private static final SecureRandom RANDOM = new SecureRandom();

    private Secrets() {}

    static long number() {
        return RANDOM.nextLong();
    }

    /** 128 bits, in hexadecimal. */
    public static String token() {
        return HexFormat.of().toHexDigits(number()) + HexFormat.of().toHexDigits(number());
    }

    /** Takes as long for a near guess as for a wild one. */
    public static boolean match(String secret, String shown) {
        return MessageDigest.isEqual(secret.getBytes(StandardCharsets.UTF_8), shown.getBytes(StandardCharsets.UTF_8));
    }

    static Seating.Pledge pledge(Game game, Bookmark.Origin origin) {
        String secret = game.heading().seed() + " " + origin.salt();
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(secret.getBytes(StandardCharsets.UTF_8));
            return new Seating.Pledge(
                    HexFormat.of().formatHex(hash), game.battle().isOver() ? secret : null, origin.seedKnown());
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException(missing);
        }
    }
}
