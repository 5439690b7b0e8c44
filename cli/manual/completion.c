/* Completion scripts for bash, zsh and fish. */
#include <string.h>

#include "cli/manual/manual.h"

static bool takes_file(const flag *row)
{
    return row->value_name && strcmp(row->value_name, "FILE") == 0;
}

/* The values to offer, separated by spaces. */
static flag_text words_of(const flag *row)
{
    flag_text words = {""};
    snprintf(words.text, sizeof words.text, "%s", row->hints ? row->hints : "");
    return row->value.type == FLAG_CHOICE ? flag_choices(&row->value, " ", " ") : words;
}

/* For the inside of single quotes, with a backslash before each of the `special` characters. */
static void print_quoted(FILE *out, const char *text, const char *special)
{
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", out);
        else
            fprintf(out, strchr(special, *text) ? "\\%c" : "%c", *text);
    }
}

/* A case for the value of each flag, and then one for the flags. With no words, bash offers files.
 */
static void print_bash_cases(FILE *out, const command *shown)
{
    FOR_EACH_FLAG (row, flags_of(shown))
        if (*words_of(row).text)
            fprintf(out, "    %s:%s:*) words='%s' ;;\n", shown->name, row->name,
                    words_of(row).text);
    fprintf(out, "    %s:*:-*) words='--help", shown->name);
    FOR_EACH_FLAG (row, flags_of(shown))
        fprintf(out, " %s", row->name);
    fputs("' ;;\n", out);
}

void print_bash_completion(FILE *out, const void *context)
{
    (void)context;
    fputs("_quinstone() {\n"
          "    local words='' command=${COMP_WORDS[1]}\n"
          "    [ \"$COMP_CWORD\" = 1 ] && command=''\n"
          "    case $command:$3:$2 in\n"
          "    :*) words='--help --version",
          out);
    FOR_EACH_COMMAND (each)
        fprintf(out, " %s", each->name);
    fputs("' ;;\n", out);
    FOR_EACH_COMMAND (each)
        print_bash_cases(out, each);
    fputs("    esac\n"
          "    COMPREPLY=($(compgen -W \"$words\" -- \"$2\"))\n"
          "}\n"
          "complete -o default -F _quinstone quinstone\n",
          out);
}

static void print_zsh_case(FILE *out, const command *shown)
{
    fprintf(out, "%s) _arguments", shown->name);
    FOR_EACH_FLAG (row, flags_of(shown)) {
        fprintf(out, " \\\n    '*%s[", row->name);
        print_quoted(out, flag_help(row).text, "[]");
        if (*words_of(row).text)
            fprintf(out, "]:%s:(%s)'", row->value_name, words_of(row).text);
        else if (row->value_name)
            fprintf(out, "]:%s:%s'", row->value_name, takes_file(row) ? "_files" : " ");
        else
            fputs("]'", out);
    }
    fputs(shown->groups & FILE_ARGUMENTS ? " '*:file:_files' ;;\n" : " ;;\n", out);
}

void print_zsh_completion(FILE *out, const void *context)
{
    (void)context;
    fputs("#compdef quinstone\nlocal -a names=(\n", out);
    FOR_EACH_COMMAND (each) {
        fprintf(out, "    '%s:", each->name);
        print_quoted(out, each->summary, ":");
        fputs("'\n", out);
    }
    fputs(")\n"
          "if ((CURRENT == 2)); then\n    _describe command names\n    return\nfi\n"
          "shift words\n((CURRENT--))\ncase $words[1] in\n",
          out);
    FOR_EACH_COMMAND (each)
        print_zsh_case(out, each);
    fputs("esac\n", out);
}

static void print_fish_flags(FILE *out, const command *shown)
{
    FOR_EACH_FLAG (row, flags_of(shown)) {
        size_t dashes = strspn(row->name, "-"); /* fish calls a long name with one "old style" */
        fprintf(out, "complete -c quinstone -n '__quinstone_is %s' %s %s", shown->name,
                dashes == 1 ? "-o" : "-l", row->name + dashes);
        if (row->value_name)
            fputs(takes_file(row) ? " -r" : " -x", out);
        if (*words_of(row).text)
            fprintf(out, " -a '%s'", words_of(row).text);
        fputs(" -d '", out);
        print_quoted(out, flag_help(row).text, "");
        fputs("'\n", out);
    }
}

void print_fish_completion(FILE *out, const void *context)
{
    (void)context;
    fputs("function __quinstone_is\n"
          "    set -l words (commandline -opc)\n"
          "    test \"$words[2]\" = \"$argv[1]\"\n"
          "end\n",
          out);
    FOR_EACH_COMMAND (each) {
        fprintf(out, "complete -c quinstone -n __quinstone_is -f -a %s -d '", each->name);
        print_quoted(out, each->summary, "");
        fputs("'\n", out);
        print_fish_flags(out, each);
    }
}
