import { Frown, Hand, Heart, Hourglass, type LucideIcon, Sparkles, ThumbsUp } from 'lucide-react';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { REACTIONS, type Reaction } from '../../../online/protocol.ts';
import type { SocketConnection } from '../../../online/socketConnection.ts';
import { describeOnlineProblem } from '../../../words/describeOnlineProblem.ts';
import { explain } from '../../kit/explanation.tsx';
import { Tool } from '../../kit/Tool.tsx';

const ICONS: Readonly<Record<Reaction, LucideIcon>> = {
  hello: Hand,
  wellPlayed: ThumbsUp,
  oops: Frown,
  wow: Sparkles,
  thinking: Hourglass,
  thanks: Heart,
};

/** In milliseconds. */
const SHOWN_FOR = 4000;

interface BubbleProps {
  readonly connection: SocketConnection;
  readonly seat: string;
  readonly name: string;
}

/** A seat's latest reaction, for a moment, under its card. */
export function ReactionBubble({ connection, seat, name }: BubbleProps): ReactElement {
  const { t } = useTranslation();
  const [reaction, setReaction] = useState<Reaction | null>(null);
  useEffect(() => {
    let timer: number | undefined;
    const stop = connection.watch((news) => {
      if (news.type === 'reaction' && news.seat === seat) {
        setReaction(news.reaction);
        clearTimeout(timer);
        timer = window.setTimeout(() => setReaction(null), SHOWN_FOR);
      }
    });
    return () => {
      stop();
      clearTimeout(timer);
    };
  }, [connection, seat]);
  const Icon = reaction && ICONS[reaction];
  return (
    <i className="reaction-place" aria-live="polite">
      {Icon && (
        <i className="reaction" key={reaction}>
          <Icon aria-hidden />
          <i className="unseen">{name}: </i>
          {t(`online.reaction.${reaction}`)}
        </i>
      )}
    </i>
  );
}

interface ReactionsProps {
  readonly connection: SocketConnection;
  readonly onClose: () => void;
}

/** What can be said. It stands in the toolbar's place until one is chosen, or anything else is pressed. */
export function Reactions({ connection, onClose }: ReactionsProps): ReactElement {
  const { t } = useTranslation();
  const area = useRef<HTMLSpanElement>(null);
  useEffect(() => area.current?.querySelector('button')?.focus({ preventScroll: true }), []);
  useEffect(() => {
    const closeOnOther = (event: Event): void => {
      const isInside = event.target instanceof Node && area.current?.contains(event.target);
      if (event instanceof KeyboardEvent ? event.key === 'Escape' : !isInside) {
        onClose();
      }
    };
    document.addEventListener('pointerdown', closeOnOther, true);
    document.addEventListener('keydown', closeOnOther);
    return () => {
      document.removeEventListener('pointerdown', closeOnOther, true);
      document.removeEventListener('keydown', closeOnOther);
    };
  }, [onClose]);
  const react = async (reaction: Reaction): Promise<void> => {
    onClose();
    const answer = await connection.act({ type: 'react', reaction });
    explain(answer.ok ? null : describeOnlineProblem(t, answer));
  };
  return (
    <span className="reactions" ref={area}>
      {REACTIONS.map((reaction) => (
        <Tool
          key={reaction}
          icon={ICONS[reaction]}
          label={t(`online.reaction.${reaction}`)}
          onPress={() => react(reaction)}
        />
      ))}
    </span>
  );
}
