package acies.app.wire;

import java.util.List;

/** The answer always given to the question of this title. With an empty title, the computer answers every reaction. */
public record Standing(String title, String verb, String label) {

    /** All the standing answers that a seat now wants. */
    public record Answers(List<Standing> answers) {}
}
