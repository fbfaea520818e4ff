import { SPANISH, type TelemedicineTexts } from './telemedicine';

export const ENGLISH: TelemedicineTexts = {
  tag: 'en',
  name: 'English',
  language: 'Language',
  title: 'Telemedicine',
  description:
    'Medical consultations by video call, with digital prescriptions, medical records and remote monitoring. Included in every plan.',
  frame: {
    navigation: 'Main',
    menu: 'Menu',
    openMenu: 'Open the menu',
    close: 'Close',
    schedule: 'Book a call',
    tagline: 'Telemedicine and health cover, so you can live with peace of mind.',
    contact: 'Contact',
    chat: 'Chat with us',
    plans: 'Plans',
    information: 'More, in Spanish',
    telemedicine: 'Telemedicine',
    faqs: 'Common questions',
    terms: 'Terms and conditions',
    privacy: 'Privacy policy',
    producers: 'Agent portal',
  },
  hero: {
    eyebrow: 'Telemedicine',
    heading: 'See a doctor,',
    headingEnd: 'wherever you are.',
    lead: 'Talk to a doctor by video call, on demand and with no waiting room. It comes with every plan.',
    action: 'See the plans',
    secondAction: 'Start a consultation',
    note: 'In an emergency in Argentina, call 107 or 911.',
    film: { ...SPANISH.hero.film, pause: 'Pause the video', play: 'Play the video' },
  },
  services: {
    eyebrow: 'What is included',
    heading: 'Before, during and after your consultation',
    lead: 'Six services that look after you from a distance.',
  },
  features: {
    prescription: {
      title: 'Digital prescriptions',
      text: 'If the doctor prescribes a treatment, it reaches you with no paper and no trip.',
    },
    triage: {
      title: 'Triage assistant',
      text: 'Describe your symptoms and get a provisional diagnosis. It does not replace a doctor.',
    },
    history: {
      title: 'Medical records with AI',
      text: 'Your history and consultations, organised with the help of artificial intelligence.',
    },
    monitoring: {
      title: 'Remote monitoring',
      text: 'Your health is followed from a distance, between one consultation and the next.',
    },
    medicines: {
      title: 'Medicines online',
      text: 'Buy them at a discount and pay with your health token.',
    },
    dataProtection: {
      title: 'Data protection',
      text: 'Your health information is sensitive: we handle it only with your consent.',
    },
  },
  security: {
    eyebrow: 'Policies and security',
    heading: 'Your health is a private matter',
    lead: 'In Argentina, Law 25,326 protects health data as sensitive data.',
    points: [
      {
        title: 'You decide',
        text: 'We ask for your express consent before we handle your health data.',
      },
      {
        title: 'Restricted access',
        text: 'Your sworn declaration is not public: opening it takes a sign-in and permission.',
      },
      { title: 'Your rights', text: 'You can ask to see, correct or delete your data.' },
    ],
  },
};
