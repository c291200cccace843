#include "lab/series/svg.h"

#include <string.h>

#include "base/text.h"

static const char ELLIPSIS[] = "\xe2\x80\xa6";

/* In ems. */
static double character_width(const char *text)
{
    return text_character_size(text) > 2 || strchr("mwMW@%&", *text)  ? 1.0
           : strchr("iljtfr.,:;'\"|/ ", *text)                        ? 0.38
           : strchr("<>=+#", *text) || (*text >= 'A' && *text <= 'Z') ? 0.8
                                                                      : 0.64;
}

double svg_text_width(const char *text, int size)
{
    double width = 0;
    for (; *text; text += text_character_size(text))
        width += character_width(text) * size;
    return width;
}

/* XML has no way at all to write control characters, U+FFFE or U+FFFF. */
static void put_character(FILE *out, const char *text)
{
    if (strchr("<>&\"'", *text))
        fprintf(out, "&%s;",
                *text == '<'   ? "lt"
                : *text == '>' ? "gt"
                : *text == '&' ? "amp"
                : *text == '"' ? "quot"
                               : "apos");
    else if ((unsigned char)*text < ' ' || strncmp(text, "\xef\xbf\xbe", 3) == 0 ||
             strncmp(text, "\xef\xbf\xbf", 3) == 0)
        fputc('?', out);
    else
        fwrite(text, 1, text_character_size(text), out);
}

static void put_title(FILE *out, const char *text)
{
    fputs("<title>", out);
    for (; *text; text += text_character_size(text))
        put_character(out, text);
    fputs("</title>", out);
}

void svg_begin(FILE *out, int width, int height, const char *title)
{
    fprintf(out,
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
            "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\">\n",
            width, height, width, height);
    put_title(out, title);
    fprintf(out, "\n<rect width=\"%d\" height=\"%d\" fill=\"white\"/>\n", width, height);
}

void svg_end(FILE *out)
{
    fputs("</svg>\n", out);
}

void svg_line(FILE *out, struct point from, struct point to, struct stroke stroke)
{
    fprintf(out,
            "<line x1=\"%.1f\" y1=\"%.1f\" x2=\"%.1f\" y2=\"%.1f\" stroke=\"%s\" "
            "stroke-width=\"%g\"",
            from.x, from.y, to.x, to.y, stroke.colour, stroke.width);
    if (stroke.dash)
        fprintf(out, " stroke-dasharray=\"%d\"", stroke.dash);
    fputs("/>\n", out);
}

void svg_dot(FILE *out, struct point at, double radius, const char *colour)
{
    fprintf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"%.1f\" fill=\"%s\"/>\n", at.x, at.y, radius,
            colour);
}

/* Both ends are kept, since players' names tend to differ in their last settings. */
static void put_shortened(FILE *out, const char *text, struct text_style style)
{
    const double whole = svg_text_width(text, style.size);
    const double kept = (style.room - style.size) / 2;
    bool cut = false;
    for (double before = 0; *text; text += text_character_size(text)) {
        const double after = before + character_width(text) * style.size;
        if (whole <= style.room || after <= kept || before >= whole - kept) {
            put_character(out, text);
        } else if (!cut) {
            fputs(ELLIPSIS, out);
            cut = true;
        }
        before = after;
    }
}

void svg_text(FILE *out, struct point at, struct text_style style, const char *text)
{
    static const char *const anchors[] = {"start", "middle", "end"};
    const bool too_wide = svg_text_width(text, style.size) > style.room;
    if (too_wide) {
        fputs("<g>", out);
        put_title(out, text);
    }
    fprintf(out, "<text x=\"%.1f\" y=\"%.1f\" font-size=\"%d\" fill=\"%s\" text-anchor=\"%s\"",
            at.x, at.y, style.size, style.colour, anchors[style.anchor]);
    if (style.degrees)
        fprintf(out, " transform=\"rotate(%d %.1f %.1f)\"", style.degrees, at.x, at.y);
    fputc('>', out);
    put_shortened(out, text, style);
    fputs(too_wide ? "</text></g>\n" : "</text>\n", out);
}
