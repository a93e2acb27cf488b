/**
 * The JSON that passes between the server and the page. The page's types are generated from these records.
 *
 * <p>Lengths are millimetres from the table's top left corner, with y running down. A facing is in degrees clockwise
 * from up. Sides are "a" and "b". A null is written out, never left off. The page draws a plain stand-in for a look, a
 * figure or a symbol that it does not know.
 *
 * <pre>
 * GET    /api/catalog                        Catalog
 * GET    /api/scenarios/{id}                 Diorama
 * POST   /api/links          Link.Fragment   Link
 * GET    /api/games                          SavedGame[], the latest first
 * POST   /api/games          NewGame         View
 * POST   /api/saves          a save          View
 *
 * Under /api/games/{id}:
 * GET    ?since=N                            View
 * DELETE                                     no content
 * GET    /news?number=N&amp;said=M               Pulse, once it differs from those or 25 seconds have passed
 * POST   /preview            PreviewRequest  Preview
 * POST   /hint               Numbered        Preview of the order that a searching bot would give
 * POST   /commit?since=N     Commit          View, once the bots have answered
 * POST   /dice?since=N       Faces           View
 * POST   /undo?since=N       Numbered        View
 * POST   /concede?since=N    Numbered        View
 * POST   /motion?since=N     Motion          View
 * POST   /standing?since=N   Answers         View
 * GET    /chat?since=N                       Remark[]
 * POST   /chat               Message         Pulse
 * GET    /invitations                        Invitation[]
 * POST   /invitations        Command         Invitation[]
 * DELETE /invitations/{link}                 Invitation[]
 * GET    /rule?path=P                        Passage
 * GET    /save                               a save
 * GET    /replay                             Timeline
 * GET    /replay/{entries}?since=N           View
 * POST   /branch             Branch          View
 * </pre>
 *
 * <p>{@code since} is how many log entries the page already has, 0 if it is left out. A refused request gets a 4xx
 * status and a {@link acies.app.wire.Problem}: 409 for a stale number, 404 for an unknown id. A preview of something
 * illegal is not refused: it carries the reason. The page is served at {@code /} and names a game in its fragment, as
 * {@code /#/games/{id}}.
 */
@NullMarked
package acies.app.wire;

import org.jspecify.annotations.NullMarked;
