#include "perception/models/model_classes.h"

#include "scene/tracklet.h"

#include <QHash>
#include <QRegularExpression>

namespace stakeout::perception {
namespace {

/// Empty for a class that is of no use here.
QString meaningOfClass(const QString& given) {
    static const QHash<QString, QString> synonyms{{"automobile", "car"},
                                                  {"sedan", "car"},
                                                  {"suv", "car"},
                                                  {"taxi", "car"},
                                                  {"lorry", "truck"},
                                                  {"pickup", "truck"},
                                                  {"pickup truck", "truck"},
                                                  {"minivan", "van"},
                                                  {"minibus", "bus"},
                                                  {"bike", "bicycle"},
                                                  {"motor", "motorcycle"},
                                                  {"motorbike", "motorcycle"},
                                                  {"tricycle", "vehicle"},
                                                  {"awning tricycle", "vehicle"},
                                                  {"small vehicle", "vehicle"},
                                                  {"large vehicle", "vehicle"},
                                                  {"rucksack", "backpack"},
                                                  {"luggage", "suitcase"},
                                                  {"aeroplane", "airplane"},
                                                  {"sofa", "couch"},
                                                  {"tvmonitor", "tv"},
                                                  {"pottedplant", "potted plant"},
                                                  {"diningtable", "dining table"}};
    static const QStringList oursInCoco{"person", "bicycle",  "car",     "motorcycle", "bus",
                                        "truck",  "backpack", "handbag", "suitcase"};
    static const QStringList coco = cocoClassNames();
    const QString plain = given.toLower().replace(u'_', u' ').replace(u'-', u' ').simplified();
    const QString name = synonyms.value(plain, plain);
    if (coco.contains(name) && !oursInCoco.contains(name)) {
        return {};
    }
    if (kindOf(name) == Kind::Person) {
        return nameOf(Kind::Person);
    }
    return kindOf(name) == Kind::Vehicle || oursInCoco.contains(name) || name == u"bag" ? name : QString();
}

} // namespace

QStringList cocoCategoryNames() {
    return QStringLiteral(
               ",person,bicycle,car,motorcycle,airplane,bus,train,truck,boat,traffic light,fire hydrant,,stop sign,"
               "parking meter,bench,bird,cat,dog,horse,sheep,cow,elephant,bear,zebra,giraffe,,backpack,umbrella,,,"
               "handbag,tie,suitcase,frisbee,skis,snowboard,sports ball,kite,baseball bat,baseball glove,skateboard,"
               "surfboard,tennis racket,bottle,,wine glass,cup,fork,knife,spoon,bowl,banana,apple,sandwich,orange,"
               "broccoli,carrot,hot dog,pizza,donut,cake,chair,couch,potted plant,bed,,dining table,,,toilet,,tv,"
               "laptop,mouse,remote,keyboard,cell phone,microwave,oven,toaster,sink,refrigerator,,book,clock,vase,"
               "scissors,teddy bear,hair drier,toothbrush")
        .split(u',');
}

QStringList cocoClassNames() {
    QStringList names = cocoCategoryNames();
    names.removeAll(QString());
    return names;
}

QStringList quotedClassNames(const QString& literal) {
    static const QRegularExpression quoted(QStringLiteral(R"((['"])((?:\\.|(?!\1)[^\\])*+)\1(\s*:)?)"));
    QStringList names;
    for (const QRegularExpressionMatch& match : quoted.globalMatch(literal)) {
        if (const bool isKey = match.hasCaptured(3); !isKey) {
            names.append(match.captured(2));
        }
    }
    return names;
}

ModelClasses::ModelClasses(const QStringList& names) {
    for (const QString& name : names) {
        const QString meaning = meaningOfClass(name);
        if (!meaning.isEmpty()) {
            m_ours.push_back(count());
        }
        m_meanings.append(meaning);
    }
}

ScoredClass ModelClasses::likeliest(std::span<const float> scores, Scores kind) const {
    const int best = *std::ranges::max_element(m_ours, {}, [&](int index) { return scores[index]; });
    float score = scores[best];
    if (kind == Scores::Exclusive) {
        for (const int other : m_ours) {
            score += other != best && kindOf(m_meanings[other]) == kindOf(m_meanings[best]) ? scores[other] : 0;
        }
    }
    return {m_meanings[best], score};
}

} // namespace stakeout::perception
