#include <string.h>

#include "htn/plan_tree.h"
#include "play/explain/decision.h"

struct link_text {
    char text[400];
};

static struct link_text describe_link(const struct brain *brain, const struct link *link)
{
    struct link_text link_text;
    TEXT_FORMAT(link_text.text, "%s/%s [", brain->domain.tasks[link->task].name,
                brain->domain.methods[link->method].name);
    for (int i = 0; i < link->step_count; i++)
        TEXT_APPEND(link_text.text, "%s%s", i ? ", " : "",
                    brain->language->name_step(link->steps[i]).text);
    TEXT_APPEND(link_text.text, "]");
    for (int i = 0; i < min_int(link->guard_count, LINK_MOST_GUARDS); i++) {
        const struct method *guard = &brain->domain.methods[link->guards[i]];
        TEXT_APPEND(link_text.text, " by '%s' while", guard->name);
        for (int term = 0; term < guard->when.count; term++)
            TEXT_APPEND(link_text.text, "%s %s", term ? "," : "", guard->when.items[term].text);
    }
    if (link->guard_count > LINK_MOST_GUARDS)
        TEXT_APPEND(link_text.text, " and more: too deep to be recycled");
    return link_text;
}

static void explain_bids(FILE *out, const struct brain *brain, const struct decision *decision)
{
    text_line(out, "  bids:%s", decision->behaviour < 0 ? " none" : "");
    for (int i = 0; i < brain->behaviour_count; i++) {
        const struct behaviour *behaviour = &brain->behaviours[i];
        const bool won = i == decision->behaviour;
        if (decision->bids.of[i] > 0)
            text_line(out, "    %3d %*s%s%s%s", decision->bids.of[i], 2 * behaviour->depth, "",
                      behaviour->name, won ? "  -> wants " : "",
                      won ? brain->domain.tasks[behaviour->task].name : "");
    }
}

static void explain_note(FILE *out, const struct brain *brain, const struct decision *decision,
                         const struct plan_note *note)
{
    char verdict[200];
    switch (note->verdict) {
    case METHOD_TAKEN:
        TEXT_FORMAT(verdict, "%s",
                    note->depth > 0 || note->method == decision->link.method
                        ? "taken"
                        : "possible, but not drawn");
        break;
    case METHOD_OUTSCORED:
        TEXT_FORMAT(verdict, "possible");
        break;
    case METHOD_UNMET:
        TEXT_FORMAT(verdict, "refused, needs %s", note->unmet->text);
        break;
    case METHOD_STEP_FAILED:
        TEXT_FORMAT(verdict, "refused, cannot %s", brain->language->name_step(note->step).text);
        break;
    case METHOD_DEAD_END:
        TEXT_FORMAT(verdict, "refused, leads to a dead end");
        break;
    }
    if (brain->domain.tasks[note->task].by_score &&
        (note->verdict == METHOD_TAKEN || note->verdict == METHOD_OUTSCORED))
        TEXT_APPEND(verdict, ", scores %.1f", note->score);
    text_line(out, "    %*s%s/%s: %s", 2 * note->depth, "", brain->domain.tasks[note->task].name,
              brain->domain.methods[note->method].name, verdict);
}

static void explain_foresight(FILE *out, const struct mind *mind, const struct foresight *foresight)
{
    text_line(out, "  lookahead %d:", foresight->horizon);
    for (int i = 0; i < foresight->count; i++)
        text_line(out, "    %-7s scores %.3f, drawn %3.0f%% of the time",
                  mind->brain->language->name_step(foresight->step[i]).text, foresight->score[i],
                  100 * foresight->share[i]);
}

static void explain_network(FILE *out, const struct mind *mind, const struct decision *decision)
{
    const struct network *network = mind->network;
    text_line(out, "  network, %d of %d chains:", network->count, network->capacity);
    for (int i = 0; i < network->count; i++) {
        const struct chain *chain = &network->chains[i];
        text_line(out, "    chain %d, recycled %d time%s", i + 1, chain->recycled,
                  text_plural(chain->recycled));
        for (int link = 0; link < chain->length; link++)
            text_line(out, "      %c %s", link == chain->next ? '>' : ' ',
                      describe_link(mind->brain, &chain->links[link]).text);
    }
    if (decision->deleted)
        text_line(out, "    deleted the chain for %s",
                  describe_link(mind->brain, &decision->forgotten).text);
    if (decision->renewed)
        text_line(out, "    the new chain takes the place of one with the same plan");
    if (decision->emptied)
        text_line(out, "    deleted the front chain, which was used up");
}

/* Whether another node follows this one under the same parent. */
static bool has_later_sibling(const struct plan_tree *tree, int index, int depth)
{
    for (int i = index + 1; i < tree->count && tree->node[i].depth >= depth; i++)
        if (tree->node[i].depth == depth)
            return true;
    return false;
}

static void describe_node(const struct brain *brain, const struct link *link,
                          const struct plan_node *node, char *text, size_t size)
{
    if (node->method == NO_METHOD) {
        text_append(text, size, "%s",
                    brain->language->name_step(link->steps[node->first_step]).text);
        if (node->reply != NO_REPLY)
            text_append(text, size, ", expecting %s", brain->language->name_step(node->reply).text);
        return;
    }
    const struct method *method = &brain->domain.methods[node->method];
    text_append(text, size, "%.*s: %.*s", CLIP(brain->domain.tasks[node->task].name, 40),
                CLIP(method->name, 40));
    for (int i = 0; i < method->holds.count; i++)
        text_append(text, size, ", %s%.*s", i ? "" : "while ",
                    CLIP(method->holds.items[i].text, 60));
}

void explain_tree(const struct brain *brain, const struct link *link, const char *margin,
                  char *text, size_t size)
{
    struct plan_tree tree;
    plan_tree_of(&brain->domain, link, &tree);
    text[0] = '\0';
    for (int i = 0; i < tree.count; i++) {
        text_append(text, size, "%s", margin);
        for (int depth = 1; depth <= tree.node[i].depth; depth++) {
            static const char *const branches[2][2] = {{"   ", "|  "}, {"`- ", "|- "}};
            text_append(text, size, "%s",
                        branches[depth == tree.node[i].depth][has_later_sibling(&tree, i, depth)]);
        }
        describe_node(brain, link, &tree.node[i], text, size);
        text_append(text, size, "\n");
    }
}

static void print_tree(FILE *out, const struct brain *brain, const struct link *link)
{
    char text[TREE_TEXT_SIZE], *rest = text;
    explain_tree(brain, link, "    ", text, sizeof text);
    for (const char *line; (line = strtok_r(rest, "\n", &rest));)
        text_line(out, "%s", line);
}

void explain_decision(FILE *out, const struct mind *mind, const struct decision *decision,
                      const struct plan_notes *notes)
{
    const struct brain *brain = mind->brain;
    explain_bids(out, brain, decision);
    if (decision->broken == BREAK_INTERRUPTED)
        text_line(out, "  it interrupts the method that had begun");
    if (decision->broken == BREAK_UNMET)
        text_line(out, "  the method that had begun is broken: its 'while' no longer holds");
    if (notes->count > 0)
        text_line(out, "  methods:");
    for (int i = 0; i < notes->count; i++)
        explain_note(out, brain, decision, &notes->note[i]);
    if (decision->foresight.count > 0)
        explain_foresight(out, mind, &decision->foresight);

    if (decision->origin == ORIGIN_FAILED)
        text_line(out, "  failed: %s",
                  decision->behaviour < 0 ? "no behaviour applies"
                                          : plan_result_text(decision->failure));
    else
        text_line(out, "  %s: %s, step %d", origin_names[decision->origin],
                  describe_link(brain, &decision->link).text, decision->step_index + 1);
    if (decision->origin != ORIGIN_FAILED)
        print_tree(out, brain, &decision->link);
    explain_network(out, mind, decision);
    text_line(out, "  action: %s", brain->language->name_step(decision->step).text);
}
