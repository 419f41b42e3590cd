"""What each score means, for tooltips."""

SCORE_HELP = {
    "F": "B-Cubed F, from 0 to 1: high only when both precision and recall are.",
    "Precision": "1 when no group mixes different people.",
    "Recall": "1 when no person's pages are split over several groups.",
}
