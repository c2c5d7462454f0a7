#include "formats/ava_actions.h"

#include "formats/limits.h"
#include "formats/text_file.h"
#include "scene/error.h"

#include <QRegularExpression>

namespace stakeout::formats {

AvaActions standardAvaActions() {
    const QStringList names =
        QStringLiteral(
            "bend/bow,crawl,crouch/kneel,dance,fall down,get up,jump/leap,lie/sleep,martial art,run/jog,sit,stand,swim,"
            "walk,answer phone,brush teeth,carry/hold,catch,chop,climb,clink glass,close,cook,cut,dig,"
            "dress/put on clothing,drink,drive,eat,enter,exit,extract,fishing,hit,kick,lift/pick up,listen,open,paint,"
            "play board game,play musical instrument,play with pets,point to,press,pull,push,put down,read,ride,"
            "row boat,sail boat,shoot,shovel,smoke,stir,take a photo,text on/look at a cellphone,throw,touch,turn,"
            "watch,work on a computer,write,fight/hit,give/serve to,grab,hand clap,hand shake,hand wave,hug,kick,kiss,"
            "lift,listen to,play with kids,push,sing to,take from,talk to,watch")
            .split(',');
    AvaActions actions;
    for (int number = 1; const QString& name : names) {
        actions.insert(number++, name);
    }
    return actions;
}

AvaActions readAvaActions(TextFile& file) {
    static const QRegularExpression entry(R"(\{([^{}]*)\})");
    static const QRegularExpression name(R"(\bname\s*:\s*(["'])(.*?)\1)");
    static const QRegularExpression number(R"(\b(?:label_)?id\s*:\s*(\d+))");
    static const QRegularExpression brackets(R"(\([^()]*\))");
    std::string text;
    for (std::string_view block; text.size() < maxLineBytes && !(block = file.nextBlock()).empty();) {
        text += block;
    }
    AvaActions actions;
    for (const QRegularExpressionMatch& match : entry.globalMatch(QString::fromStdString(text))) {
        const QString fields = match.captured(1);
        const QString shortName = name.match(fields).captured(2).remove(brackets).simplified().toLower();
        if (const QRegularExpressionMatch id = number.match(fields); id.hasMatch() && !shortName.isEmpty()) {
            actions.insert(id.captured(1).toInt(), shortName);
        }
    }
    if (actions.isEmpty()) {
        file.fail(Text::tr("this is not a label map. It should hold entries like: item { name: \"sit\" id: 11 }"));
    }
    return actions;
}

} // namespace stakeout::formats
