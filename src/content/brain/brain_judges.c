/* Finds the judges that a brain may use: the one it names and, for other rules, all installed. */
#include <string.h>

#include "content/brain/brain_parts.h"
#include "content/brain/judge_file.h"
#include "content/catalogue.h"
#include "content/file.h"

static const struct node *as_shipped(struct arena *arena, const struct node *key)
{
    if (!key || key->kind != NODE_TEXT || text_same(key->text, "none"))
        return key;
    struct node *copy = ARENA_NEW(arena, struct node, 1);
    *copy = *key;
    copy->text = arena_format(arena, "%s:%s", key->text, SHIPPED_WORD);
    return copy;
}

/* The nearest file that gives `judge` or weights decides. A file with weights and no judge means
 * the weights to be used, so it inherits no judge. NAME:shipped implies the shipped judge. */
const struct node *brain_judge_key(struct arena *arena, const struct lineage *lineage, bool shipped)
{
    for (int i = 0; i < lineage->count; i++) {
        const struct node *key = node_get(lineage->documents[i], "judge");
        if (key || brain_gives_weights(lineage->documents[i]))
            return shipped ? as_shipped(arena, key) : key;
        const struct node *extends = node_get(lineage->documents[i], "extends");
        shipped = shipped || (extends && extends->kind == NODE_TEXT &&
                              catalogue_asks_for_shipped(extends->text));
    }
    return NULL;
}

struct judge_list {
    struct node *documents;
    int count;
};

static bool add_judge(struct arena *arena, const struct node *root, void *into, struct error *error)
{
    struct judge_list *judge_list = into;
    if (!judge_file_compile(arena, root, error))
        return false;
    judge_list->documents[judge_list->count++] = *root;
    return true;
}

/* The judge that `key` names goes first, so that it wins over any other for the same rules. */
static bool put_first(struct arena *arena, const struct node *key, struct judge_list *judge_list,
                      struct error *error)
{
    struct node *documents = judge_list->documents;
    int found = 0;
    while (found < judge_list->count &&
           !text_same(catalogue_name_of(arena, documents[found].place.file), key->text))
        found++;
    if (found == judge_list->count) {
        const char *from = key->place.line > 0 ? key->place.file : NULL;
        const char *path = catalogue_find(arena, JUDGES, key->text, from, error);
        if (!path || !file_is_regular(path, error) ||
            !catalogue_load(arena, JUDGES, path, add_judge, judge_list, error))
            return error_place(error, key->place);
    }
    const struct node named = documents[found];
    memmove(documents + 1, documents, (size_t)found * sizeof *documents);
    documents[0] = named;
    return true;
}

bool brain_find_judges(struct arena *arena, const struct node *key, struct lineage *lineage,
                       struct error *error)
{
    const char *name = "none";
    key = key ? key : brain_judge_key(arena, lineage, false);
    lineage->judges = (struct node_list){0};
    if (!node_text(key, &name, error))
        return false;
    if (text_same(name, "none"))
        return true;

    const struct catalogue catalogue = catalogue_list(arena, JUDGES);
    struct judge_list judge_list = {ARENA_NEW(arena, struct node, catalogue.count + 1), 0};
    lineage->broken_judges = catalogue_load_all(arena, &catalogue, add_judge, &judge_list);
    if (!put_first(arena, key, &judge_list, error))
        return false;
    lineage->judges = (struct node_list){judge_list.documents, judge_list.count};
    return true;
}

bool brain_read_judges(struct arena *arena, struct node_list documents,
                       struct duel_profile *duel_profile, struct error *error)
{
    struct judge *judges = ARENA_NEW(arena, struct judge, documents.count);
    duel_profile->judges = judges;
    for (; duel_profile->judge_count < documents.count; duel_profile->judge_count++) {
        const struct judge *judge =
            judge_file_compile(arena, &documents.items[duel_profile->judge_count], error);
        if (!judge)
            return false;
        judges[duel_profile->judge_count] = *judge;
    }
    return true;
}

const struct node *brain_file_judge(const struct brain_file *file, const struct rules *rules)
{
    const struct judge *judge = duel_profile_judge(&file->duel_profile, rules);
    return judge ? &file->lineage.judges.items[judge - file->duel_profile.judges] : NULL;
}
