#include <string.h>

#include "cli/manual/manual.h"

static bool takes_file(const flag *option)
{
    return option->value && strcmp(option->value, "FILE") == 0;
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
    for (const flag *each = all_flags; each->name; each++)
        if (each->group & shown->groups && each->choices)
            fprintf(out, "    %s:%s:*) words='%s' ;;\n", shown->name, each->name, each->choices);
    fprintf(out, "    %s:*:-*) words='--help", shown->name);
    for (const flag *each = all_flags; each->name; each++)
        if (each->group & shown->groups)
            fprintf(out, " %s", each->name);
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
    for (const command *each = all_commands; each->name; each++)
        fprintf(out, " %s", each->name);
    fputs("' ;;\n", out);
    for (const command *each = all_commands; each->name; each++)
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
    for (const flag *each = all_flags; each->name; each++) {
        if (!(each->group & shown->groups))
            continue;
        fprintf(out, " \\\n    '*%s[", each->name);
        print_quoted(out, each->help, "[]");
        if (each->choices)
            fprintf(out, "]:%s:(%s)'", each->value, each->choices);
        else if (each->value)
            fprintf(out, "]:%s:%s'", each->value, takes_file(each) ? "_files" : " ");
        else
            fputs("]'", out);
    }
    fputs(shown->groups & FILE_ARGUMENTS ? " '*:file:_files' ;;\n" : " ;;\n", out);
}

void print_zsh_completion(FILE *out, const void *context)
{
    (void)context;
    fputs("#compdef quinstone\nlocal -a names=(\n", out);
    for (const command *each = all_commands; each->name; each++) {
        fprintf(out, "    '%s:", each->name);
        print_quoted(out, each->summary, ":");
        fputs("'\n", out);
    }
    fputs(")\n"
          "if ((CURRENT == 2)); then\n    _describe command names\n    return\nfi\n"
          "shift words\n((CURRENT--))\ncase $words[1] in\n",
          out);
    for (const command *each = all_commands; each->name; each++)
        print_zsh_case(out, each);
    fputs("esac\n", out);
}

static void print_fish_flags(FILE *out, const command *shown)
{
    for (const flag *each = all_flags; each->name; each++) {
        if (!(each->group & shown->groups))
            continue;
        fprintf(out, "complete -c quinstone -n '__quinstone_is %s' -l %s", shown->name,
                each->name + strlen("--"));
        if (each->value)
            fputs(takes_file(each) ? " -r" : " -x", out);
        if (each->choices)
            fprintf(out, " -a '%s'", each->choices);
        fputs(" -d '", out);
        print_quoted(out, each->help, "");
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
    for (const command *each = all_commands; each->name; each++) {
        fprintf(out, "complete -c quinstone -n __quinstone_is -f -a %s -d '", each->name);
        print_quoted(out, each->summary, "");
        fputs("'\n", out);
        print_fish_flags(out, each);
    }
}
